title: A source id has characters after it
why: The whole token has to have the form, not just its start.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/15-identify/valid/identified-without-a-name
