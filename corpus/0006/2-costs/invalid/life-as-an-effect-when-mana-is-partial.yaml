title: Mana Confluence's life is an effect when mana is partial
why: The life line is there, so the waiver does not apply, and its cause must be the ability's cost.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Mana Confluence]
expect: invalid
lines: [28-32]
twin: 0006/2-costs/valid/costs-are-attributed-when-mana-is-partial
