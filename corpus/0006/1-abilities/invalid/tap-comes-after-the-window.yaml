title: A source is tapped only after a priority line
why: A tap that comes once the window has closed does not count as the payment.
requirements: [mana-ability-immediate]
rules: [605.3b]
expect: invalid
lines: [27-30]
also: [mana-ability-cost-recorded]
twin: 0006/2-costs/valid/sol-ring-is-tapped-as-a-cost
