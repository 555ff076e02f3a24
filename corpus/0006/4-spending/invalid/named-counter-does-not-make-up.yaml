title: Trigon of Thought loses a counter and is paid one mana of two
why: The cost names both the tap and the counter, so neither makes up for mana.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
cards: [Sol Ring, Trigon of Thought]
expect: invalid
lines: [32-36]
twin: 0006/4-spending/valid/mana-and-counter-paid
