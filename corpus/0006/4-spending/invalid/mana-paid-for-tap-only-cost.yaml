title: Arbor Elf's ability is paid a mana that it does not cost
why: The text gives a cost, and it holds no mana.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
cards: [Arbor Elf, Forest]
expect: invalid
lines: [32-36]
twin: 0006/4-spending/valid/ability-without-mana-cost
