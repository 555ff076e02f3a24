title: Ornithopter is paid one mana
why: '{0} is a known cost, not a missing one.'
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
cards: [Forest, Ornithopter]
expect: invalid
lines: [32-34]
twin: 0006/4-spending/valid/free-spell-needs-no-payment
