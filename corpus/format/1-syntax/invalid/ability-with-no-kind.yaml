title: A triggered ability's line leaves out its kind
why: The kind is required.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/1-syntax/valid/tokens-enter-attacking
