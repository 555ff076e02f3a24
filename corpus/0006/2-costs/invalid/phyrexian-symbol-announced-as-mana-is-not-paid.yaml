title: A mana ability announces mana for a Phyrexian symbol and pays none
why: Only an announcement of life frees the symbol from a pay line.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: invalid
lines: [34-38]
twin: 0006/2-costs/valid/phyrexian-mana-ability-is-paid-with-mana
