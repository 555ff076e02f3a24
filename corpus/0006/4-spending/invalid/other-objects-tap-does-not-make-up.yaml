title: A spell is short while a creature taps for another cost
why: Only the spell's own cost lines can make up for its mana.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: invalid
lines: [35-46]
twin: 0006/4-spending/valid/drum-tap-belongs-to-drum
