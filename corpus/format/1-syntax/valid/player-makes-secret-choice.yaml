title: A player makes a secret choice
why: The line says who chose and for what, and no more.
requirements: [statement-syntax]
expect: valid
