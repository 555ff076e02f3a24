title: A player gets an energy counter
why: A player's other counters have lowercase names.
requirements: [counter-names, statement-syntax, known-players]
expect: valid
