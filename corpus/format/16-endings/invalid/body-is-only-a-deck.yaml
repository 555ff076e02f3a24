title: The body holds only a deck line
why: The sections may stop early, but the game still needs an ending.
requirements: [game-has-ending]
expect: invalid
lines: [15]
check: 16
twin: format/1-syntax/valid/pregame-with-only-a-keyframe-and-a-gap
