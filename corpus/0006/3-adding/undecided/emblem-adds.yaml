title: An event's emblem adds mana
why: The emblem's text is a mana ability, which item 1 would give an ID, but a log may name only the emblem.
requirements: [add-cause]
rules: ['106.3']
expect: undecided
question: May an emblem be named as the cause of the mana that its own mana ability adds?
