title: A source id is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/15-identify/valid/identified-without-a-name
