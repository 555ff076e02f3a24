title: Mana is added, paid for a raised cost and lost
why: The three pool statements and a cost line that starts from {0} are read.
requirements: [statement-syntax, known-players]
expect: valid
