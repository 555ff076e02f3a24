title: A target line has no target
why: A player or an object follows.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/1-syntax/valid/copy-of-a-spell
