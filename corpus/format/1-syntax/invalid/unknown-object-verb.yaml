title: An object statement has an unknown verb
why: The list of object events is closed.
requirements: [statement-syntax]
expect: invalid
lines: [44]
check: 1
twin: format/1-syntax/valid/turn-with-all-twelve-steps
