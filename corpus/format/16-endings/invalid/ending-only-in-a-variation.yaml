title: The only concession is inside a variation
why: A variation's ending is not the game's.
requirements: [game-has-ending]
expect: invalid
lines: [29]
check: 16
twin: format/16-endings/valid/play-goes-on-after-a-variation-ends
