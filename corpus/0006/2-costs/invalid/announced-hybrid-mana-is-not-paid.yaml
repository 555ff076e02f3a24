title: Mystic Gate's announced mana is never paid
why: A hybrid symbol is mana, and announcing it is not paying it. Partial costs does not excuse the missing pay line.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: invalid
lines: [33-37]
twin: 0006/2-costs/valid/mystic-gate-is-paid-with-white
