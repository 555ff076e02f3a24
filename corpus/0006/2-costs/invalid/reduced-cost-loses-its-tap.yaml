title: Golden Egg is not tapped after its cost is reduced
why: A cost line changes only the mana; {T} must still be paid.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Golden Egg, 'Sam, Loyal Attendant']
expect: invalid
lines: [29-33]
twin: 0006/2-costs/valid/cost-is-reduced-to-nothing
