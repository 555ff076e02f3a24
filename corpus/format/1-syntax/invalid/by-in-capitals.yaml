title: The word by is written in capitals
why: The word that starts a cause is lowercase, like the statement's own words.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/1-syntax/valid/control-changes
