title: Permanents choose a name, a type, an option and a player
why: These four kinds of choice each take one string.
requirements: [statement-syntax]
expect: valid
