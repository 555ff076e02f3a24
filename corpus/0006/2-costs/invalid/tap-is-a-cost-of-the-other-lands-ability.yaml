title: A land's tap is credited to the previous land's ability
why: The cause is the cost of a mana ability, but not of this one.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: invalid
lines: [35-39]
twin: 0006/2-costs/valid/two-lands-pay-for-their-own-abilities
