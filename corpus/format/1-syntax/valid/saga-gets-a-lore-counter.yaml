title: A Saga gets its next lore counter
why: The cause rule:lore is one of the rules.
requirements: [statement-syntax]
expect: valid
