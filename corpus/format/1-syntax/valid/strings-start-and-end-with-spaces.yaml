title: Strings start and end with spaces
why: Spaces inside quotes are kept, however many there are.
requirements: [statement-syntax]
expect: valid
