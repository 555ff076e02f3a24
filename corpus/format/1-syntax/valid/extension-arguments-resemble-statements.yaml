title: An extension's arguments read like an event with a cause
why: The words are plain arguments, by among them, and change nothing.
requirements: [statement-syntax]
expect: valid
