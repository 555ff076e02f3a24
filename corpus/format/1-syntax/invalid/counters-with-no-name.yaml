title: A counters line has no counter name
why: The kind of counter comes before the two counts.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/1-syntax/valid/player-gets-energy
