title: Centaur Courser is cast and the mana stays in the pool
why: The mana was made, but no line spends it.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
cards: [Centaur Courser, Forest, Mountain, Sol Ring]
expect: invalid
lines: [33-40]
twin: 0006/4-spending/valid/printed-cost-is-paid
