title: A zone is unknown
why: A zone is always one of the words.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/commander-cast-from-command-zone
