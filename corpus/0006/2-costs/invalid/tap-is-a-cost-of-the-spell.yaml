title: A land's tap is recorded as a cost of the spell
why: The land pays for its own ability. A tap for the spell's cost is how convoke is written.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Forest, Grizzly Bears]
expect: invalid
lines: [35-39]
twin: 0006/2-costs/valid/two-lands-pay-for-their-own-abilities
