title: A source's own words hold quotes and backslashes
why: A deck name, a place outside the game, a printing, an option and an extension's argument are strings like any other.
requirements: [statement-syntax]
expect: valid
