title: Ancient Ziggurat's creature-only mana pays for Lightning Bolt
why: The play is illegal, but a restriction is free text and the record does not give a spell's types.
requirements: [restriction-recorded]
rules: ['106.6']
expect: undecided
question: Is a record invalid when mana is spent outside the restriction on its add line, and if so, how is a validator
  to read the restriction?
