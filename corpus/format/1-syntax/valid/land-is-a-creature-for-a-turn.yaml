title: A land is a creature for one turn
why: Either side of an arrow may hold several types, or none for power and toughness.
requirements: [statement-syntax]
expect: valid
