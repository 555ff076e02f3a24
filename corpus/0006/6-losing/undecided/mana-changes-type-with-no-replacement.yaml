title: Horizon Stone gives back colourless mana in the next step, with no replacement
why: The mana changed type instead of being lost, and the line that adds it again names only the Stone.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: undecided
question: When unspent mana changes type, may the permanent that changed it be the cause of an add line in the next step?
