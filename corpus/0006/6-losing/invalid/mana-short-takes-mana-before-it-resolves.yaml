title: Mana Short takes the mana before it resolves
why: A spell that is only waiting on the stack has no effects yet.
requirements: [lose-cause]
rules: ['106.4']
expect: invalid
lines: [62, 63]
twin: 0006/6-losing/valid/mana-short-empties-a-pool
