title: The mana for Grizzly Bears is lost to the spell's cost
why: Spending and losing are different events. A cost takes mana on a pay line.
requirements: [lose-cause]
rules: ['106.4']
expect: invalid
lines: [38-40]
also: [spell-cost-paid]
twin: 0006/6-losing/valid/no-line-when-all-mana-is-spent
