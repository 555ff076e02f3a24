title: A cast line stops after the word cast
why: The line needs the word from next.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/commander-cast-from-command-zone
