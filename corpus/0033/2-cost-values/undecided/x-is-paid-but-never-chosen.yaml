title: Postmortem Lunge announces its symbol but not its X
why: More mana is paid than the symbol explains. Only the missing value of X could account for it.
requirements: [announced-card-cost-paid]
rules: [601.2b, 601.2f]
cards: [Postmortem Lunge]
expect: undecided
question: A spell with X in its cost has no choose x line, and no tag waives costs. Is the file invalid, or may X be left
  to be worked out from the payment?
