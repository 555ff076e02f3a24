title: A fizzle line has no cause
why: The cause of a fizzle line is optional, so it may be left out.
requirements: [cause-form]
expect: valid
