title: Spells choose a value for X, a mode, a cost and divided targets
why: Each choice and each amount is read on its own line and again in a stack entry.
requirements: [statement-syntax]
expect: valid
