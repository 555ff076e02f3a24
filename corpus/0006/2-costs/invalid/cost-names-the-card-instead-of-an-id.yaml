title: A tap's cost cause gives a card name instead of an ID
why: A cost is attributed to one ability instance, and only an ID can name that.
requirements: [mana-cost-has-cause]
rules: [602.2b]
expect: invalid
lines: [28]
check: [1, 5]
twin: 0006/2-costs/valid/sol-ring-is-tapped-as-a-cost
