title: Vivid Grove keeps its counter beside Suppression Field
why: The game holds a card that changes costs, though its text could not take this one away.
requirements: [mana-ability-other-costs]
rules: [602.2b]
expect: undecided
question: When a card could change a cost and the record has no cost line, may a validator read that card closely enough
  to reject a payment that it cannot explain?
