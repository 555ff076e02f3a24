title: A keyframe shows what a card is exiled with
why: The link comes from the move line, and other cards' moves leave it alone.
requirements: [keyframe-matches-state]
expect: valid
