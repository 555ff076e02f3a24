title: Jasmine Boreal is cast from the command zone for four mana
why: The tax can only add to the printed cost.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h, '903.8']
cards: [Forest, Gilded Lotus, Jasmine Boreal, Plains, Sol Ring]
expect: invalid
lines: [35-46]
twin: 0006/4-spending/valid/commander-is-paid-its-printed-cost
