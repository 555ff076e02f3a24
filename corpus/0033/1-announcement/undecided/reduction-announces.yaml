title: An offering announces which half of a hybrid symbol reduces the cost
why: The symbol is in the sacrificed Goblin's cost, and is chosen for a reduction. The decision covers only symbols that
  are chosen for a payment.
requirements: [announcement-timing, announcements-match-card]
rules: [118.7e]
expect: undecided
question: When a cost is reduced by a hybrid symbol, is the chosen half recorded with choose symbol, and may that line
  follow the targets and earlier cost lines, where the rules place the choice?
