title: Dark Ritual's mana is written after its move to the graveyard
why: By the rules the mana comes first, but a log may report both at once.
requirements: [add-cause]
rules: ['106.3']
expect: undecided
question: May a spell's add line come after the line that moves it from the stack to the graveyard, within the same step?
