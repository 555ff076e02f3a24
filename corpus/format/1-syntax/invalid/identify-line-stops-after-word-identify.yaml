title: An identify line stops after the word identify
why: The line needs a name next.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/15-identify/valid/hidden-card-identified-and-played
