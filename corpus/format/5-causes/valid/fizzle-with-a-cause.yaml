title: A fizzle line names a rule as its cause
why: The cause of a fizzle line is optional, so it may be written.
requirements: [cause-form, resolves-from-top]
expect: valid
