title: Brace comments start like mana symbols
why: A brace token is mana only when all of it, up to the next space, is groups of mana characters.
requirements: [statement-syntax]
expect: valid
