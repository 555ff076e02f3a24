title: A card is drawn from above a card of unknown position
why: The other card has no position to bring closer, and gains none.
requirements: [keyframe-matches-state]
expect: valid
