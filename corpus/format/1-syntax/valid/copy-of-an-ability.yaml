title: An ability is copied on the stack
why: An ability's copy has a controller and no name, and its stack entry has a kind, a source and a text.
requirements: [statement-syntax]
expect: valid
