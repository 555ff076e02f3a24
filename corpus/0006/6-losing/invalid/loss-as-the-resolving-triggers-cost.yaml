title: The mana taken by a resolving trigger is credited to its cost
why: The right ability is named, but the loss is its effect and pays for nothing.
requirements: [lose-cause]
rules: ['106.4']
expect: invalid
lines: [49]
twin: 0006/6-losing/valid/resolving-trigger-empties-a-pool
