title: A game-draw line has no space between a word and a cause
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/16-endings/valid/game-is-drawn-on-time
