title: Centaur Courser is never paid for in a record that omits costs
why: 'Pay lines are of the mana family: only that waives the check on pools, and the public Arena converter omits costs
  and writes every payment.'
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
cards: [Centaur Courser, Forest, Mountain, Sol Ring]
expect: invalid
lines: [34-41]
twin: 0006/4-spending/valid/printed-cost-is-paid
