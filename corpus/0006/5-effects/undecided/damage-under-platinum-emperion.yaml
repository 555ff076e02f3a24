title: A painland's damage takes no life under Platinum Emperion
why: The damage is dealt and not prevented, yet the total cannot change. The decision pairs damage with a loss of life,
  and does not cover damage without one.
requirements: [mana-damage-life-cause, mana-damage-recorded]
rules: ['119.3', '119.8', 120.3a]
expect: undecided
question: When a mana ability deals unprevented damage to a player whose life total cannot change, is the damage line
  written alone, or does something mark that no life was lost?
