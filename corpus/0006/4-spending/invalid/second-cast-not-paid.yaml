title: The second cast of a card is not paid
why: What was paid for the first cast does not carry over.
requirements: [cost-line-paid]
rules: ['118.10', 601.2f, 601.2h]
expect: invalid
lines: [60-66]
twin: 0006/4-spending/valid/card-cast-twice-paid-twice
