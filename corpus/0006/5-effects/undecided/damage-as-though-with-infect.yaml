title: A painland's damage gives a poison counter under Phyrexian Unlife
why: Damage with infect gives poison in place of a loss of life, and the decision speaks only of life.
requirements: [mana-damage-life-cause, mana-damage-recorded]
rules: ['119.3', 120.3a, 120.3b]
expect: undecided
question: When a mana ability's damage is dealt to a player as though its source had infect, does a poison line caused
  by the ability take the place of the life line?
