title: Life with an unknown cause is all that Mana Confluence is paid
why: A question mark stands for a cause, not for a line of another kind. The tap is still missing.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Mana Confluence]
expect: invalid
lines: [27-30]
twin: 0006/2-costs/valid/tap-and-life-have-unknown-causes
