title: A step ends and a mana ability's source is still untapped
why: With no add line and no priority lines, the next step is what shows that the tap is missing.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Gaea's Cradle]
expect: invalid
lines: [28-29]
twin: 0006/2-costs/valid/cost-is-paid-before-the-step-ends
