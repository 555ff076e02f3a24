title: Horizon Stone's colourless mana is credited to the Forest's ability
why: The mana keeps its source, but the line comes after the window of that ability.
requirements: [lose-at-step-end, mana-ability-immediate]
rules: ['500.5', 703.4q, 605.3b]
expect: undecided
question: When unspent mana changes type instead of being lost, may the add line with the replacement be caused by the
  mana ability that first made it?
