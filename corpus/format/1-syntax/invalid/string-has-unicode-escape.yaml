title: A string uses a JSON Unicode escape
why: Characters outside ASCII are written as themselves.
requirements: [statement-syntax]
expect: invalid
lines: [21]
check: 1
twin: format/1-syntax/valid/names-outside-ascii
