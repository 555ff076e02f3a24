title: A land becomes a copy of another
why: The become-copy line names a second object.
requirements: [statement-syntax]
expect: valid
