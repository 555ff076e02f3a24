title: A brace comment ends with a mana symbol
why: A token is mana only if all of it is.
requirements: [statement-syntax]
expect: valid
