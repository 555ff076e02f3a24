title: A control line stops after the word control
why: The line needs a player next.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/1-syntax/valid/control-changes
