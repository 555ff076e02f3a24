title: A cast line stops after the word from
why: The line needs a zone next.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/commander-cast-from-command-zone
