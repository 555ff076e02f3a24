title: A statement starts with a bare number
why: A number with no hash is not an object, even with the right name after it.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/1-syntax/valid/control-changes
