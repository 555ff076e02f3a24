title: A source id has no prefix before its colon
why: The prefix has at least one letter.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/15-identify/valid/identified-without-a-name
