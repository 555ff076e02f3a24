title: A name with quotes is repeated with its quotes
why: The escaped quotes are part of the name.
requirements: [object-names]
expect: valid
