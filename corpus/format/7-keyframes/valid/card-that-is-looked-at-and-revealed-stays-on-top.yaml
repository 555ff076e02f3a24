title: A card that is looked at and revealed stays on top
why: Neither line moves the card or hides its position.
requirements: [keyframe-matches-state]
expect: valid
