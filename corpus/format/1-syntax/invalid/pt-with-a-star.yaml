title: A power is a star
why: Power and toughness are numbers.
requirements: [statement-syntax]
expect: invalid
lines: [39]
check: 1
twin: format/1-syntax/valid/spell-with-priority-and-snapshot
