title: A turn goes through all twelve steps
why: Each step name is read, with or without events, and so are the rule causes of an ordinary turn.
requirements: [statement-syntax, nesting]
expect: valid
