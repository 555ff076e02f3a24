title: A question mark in quotes is a text
why: Only the bare question mark means that the name or text is unknown.
requirements: [statement-syntax]
expect: valid
