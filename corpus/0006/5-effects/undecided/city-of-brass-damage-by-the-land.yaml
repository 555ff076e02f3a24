title: City of Brass's damage is credited to the land by a source that shows no trigger
why: The land's trigger has no instance, so its damage names the permanent. The mana ability's text deals no damage, and
  the decision speaks only of a mana ability's effects.
requirements: [mana-damage-cause, mana-damage-life-cause]
rules: [120.2b, 120.3a]
expect: undecided
question: City of Brass's damage comes from a trigger, not from its mana ability. May a record leave that trigger out
  and give the land as the cause of the damage and of the loss of life, or must the trigger have its own ID?
