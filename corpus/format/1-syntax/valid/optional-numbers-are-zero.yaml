title: Optional numbers are zero
why: A zero is a value, which a writer may not take for a missing one.
requirements: [statement-syntax]
expect: valid
