title: A card leaving from second place moves only deeper ones
why: The top card stays, and the third becomes the second.
requirements: [keyframe-matches-state]
expect: valid
