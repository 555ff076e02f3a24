title: A copy has a question mark before its name
why: The original is written with its name or with nothing, never with a question mark.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/4-names/valid/copy-of-named-permanent-has-unknown-name
