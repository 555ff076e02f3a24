title: A Mountain is tapped by an unknown cause and Lightning Bolt has no payment
why: A source that records no mana has to say so in its Omits tag.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
cards: [Lightning Bolt, Mountain]
expect: invalid
lines: [29-32]
twin: 0006/4-spending/valid/bolt-is-paid-through-a-mana-ability
