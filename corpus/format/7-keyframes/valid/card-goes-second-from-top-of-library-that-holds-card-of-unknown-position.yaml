title: A card goes second from the top of a library that holds a card of unknown position
why: The other card has no position to shift, and gains none.
requirements: [keyframe-matches-state]
expect: valid
