title: A name is a number
why: A name is a string or a question mark.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/15-identify/valid/hidden-card-identified-and-played
