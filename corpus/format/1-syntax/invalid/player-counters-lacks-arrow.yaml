title: A player's counters line lacks the arrow
why: A player's counters line needs the arrow, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/1-syntax/valid/player-gets-energy
