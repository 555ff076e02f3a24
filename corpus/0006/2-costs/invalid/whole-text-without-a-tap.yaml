title: Vivid Grove's whole text stands over mana with no tap
why: Both abilities in the text cost {T}, so the record fits neither.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Vivid Grove]
expect: invalid
lines: [27-29]
twin: 0006/2-costs/valid/whole-text-and-a-tap
