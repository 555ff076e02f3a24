title: A game has a winner and no line that ends it
why: The result does not replace the ending.
requirements: [game-has-ending]
expect: invalid
lines: [26]
check: 16
twin: format/16-endings/valid/second-player-concedes
