title: A tap with an unknown cause is all that Mana Confluence is paid
why: A line with an unknown cause counts towards a life payment only if it loses life.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Mana Confluence]
expect: invalid
lines: [27-30]
twin: 0006/2-costs/valid/tap-and-life-have-unknown-causes
