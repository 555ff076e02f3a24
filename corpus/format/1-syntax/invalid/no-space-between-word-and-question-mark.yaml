title: A tap line has no space between a word and a question mark
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/4-names/valid/named-copy-of-a-nameless-object
