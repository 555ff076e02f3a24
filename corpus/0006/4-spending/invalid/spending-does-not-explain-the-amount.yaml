title: Divination is paid two mana under Mycosynth Lattice
why: The Lattice changes which mana may be spent, not how much.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
cards: [Divination, Island, Mycosynth Lattice]
expect: invalid
lines: [41-43]
twin: 0006/4-spending/valid/arena-writer-takes-a-discount
