title: A move has its place before its as word
why: The as word comes first.
requirements: [statement-syntax]
expect: invalid
lines: [63]
check: 1
twin: format/1-syntax/valid/turn-with-all-twelve-steps
