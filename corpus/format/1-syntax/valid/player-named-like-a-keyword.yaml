title: The players are named like tokens of the grammar
why: A quoted word is a string, never a keyword or the mark for something unknown.
requirements: [statement-syntax, known-players]
expect: valid
