title: Strings are empty
why: An empty string is a value, which a writer may not take for a missing one.
requirements: [statement-syntax]
expect: valid
