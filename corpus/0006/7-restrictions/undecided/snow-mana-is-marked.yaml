title: Mana from a snow land is marked with a restriction clause
why: The clause keeps the fact that the mana is snow, but nothing limits how that mana is spent.
requirements: [restriction-form]
rules: ['106.6', 107.4h]
expect: undecided
question: May the restriction clause of an add line mark mana as coming from a snow source, although that mana is not
  restricted?
