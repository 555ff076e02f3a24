title: Mishra's Workshop's mana is lost and added again by its mana ability, with no restriction
why: Upwelling keeps the mana. The second add line is outside the window of its ability, and does not repeat the restriction.
requirements: [unspent-mana-is-lost, mana-ability-immediate, restriction-recorded]
rules: ['106.4', '500.5', 605.3b, '106.6']
expect: undecided
question: When restricted mana that outlasts a step is lost and added again, may the cause be the mana ability that first
  made it, and must the restriction be repeated?
