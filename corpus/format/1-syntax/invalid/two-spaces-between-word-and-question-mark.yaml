title: An untap line has two spaces between a word and a question mark
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/12-tapping/valid/created-tapped-then-untaps
