title: A Mountain is tapped as Lightning Bolt's cost, with no mana at all
why: Taps alone are the alternative that the decision rejects, and this spell has no way to be paid with a tap.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
cards: [Lightning Bolt, Mountain]
expect: invalid
lines: [29-32]
twin: 0006/4-spending/valid/bolt-is-paid-through-a-mana-ability
