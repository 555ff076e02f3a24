title: A step is called main
why: There are twelve step names.
requirements: [statement-syntax]
expect: invalid
lines: [49]
check: 1
twin: format/1-syntax/valid/turn-with-all-twelve-steps
