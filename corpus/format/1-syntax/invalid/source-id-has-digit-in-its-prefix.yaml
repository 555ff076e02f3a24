title: A source id has a digit in its prefix
why: The prefix is lowercase letters alone.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/15-identify/valid/identified-without-a-name
