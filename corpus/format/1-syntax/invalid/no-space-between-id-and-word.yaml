title: An identify line has no space between an ID and a word
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/15-identify/valid/hidden-card-identified-and-played
