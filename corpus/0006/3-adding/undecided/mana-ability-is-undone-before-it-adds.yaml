title: A Forest is tapped and untapped again, and its ability adds nothing
why: A client may let a player take back a tap before any mana is recorded.
requirements: [add-matches-text]
rules: ['106.3', '733.1']
expect: undecided
question: May a mana ability that is reversed be written with its cost and the undoing of that cost, and no add line?
