title: Mystic Gate's announced mana is never paid
why: A hybrid symbol is mana, and announcing it is not paying it.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Mystic Gate, Plains]
expect: invalid
lines: [32-36]
twin: 0006/2-costs/valid/mystic-gate-is-paid-with-white
