title: The first of two lands is never tapped
why: The second Forest's tap falls in the first ability's window, and does not pay for it.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Forest, Grizzly Bears]
expect: invalid
lines: [32-38]
twin: 0006/2-costs/valid/two-lands-pay-for-their-own-abilities
