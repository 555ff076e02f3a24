title: Pili-Pala loses a stun counter in place of untapping
why: A rule replaces the untap, so there is no object that a replacement could name.
requirements: [mana-ability-other-costs]
rules: [122.1d, 602.2b]
expect: undecided
question: How does a record say that a rule, and not an object, replaced a part of a cost?
