title: A player gets a poison counter
why: Poison has a statement of its own.
requirements: [counter-names, statement-syntax, known-players]
expect: valid
