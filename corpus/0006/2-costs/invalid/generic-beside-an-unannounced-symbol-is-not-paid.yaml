title: A mana ability with an unannounced Phyrexian symbol pays no generic mana
why: However the symbol was paid, the generic mana needs a pay line, and the costs family does not waive it.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: invalid
lines: [35-38]
twin: 0006/2-costs/valid/generic-beside-an-unannounced-symbol-is-paid
