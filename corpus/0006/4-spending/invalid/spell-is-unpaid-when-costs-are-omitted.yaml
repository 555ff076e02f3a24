title: Centaur Courser is never paid for in a record that omits costs
why: That tag waives changes to costs, not the mana that is spent.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
cards: [Centaur Courser, Forest, Mountain, Sol Ring]
expect: invalid
lines: [34-41]
twin: 0006/4-spending/valid/printed-cost-is-paid
