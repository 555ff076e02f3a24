title: A mana ability with unknown text is stacked in a partial mana record
why: The kind alone shows the fault, and Partial excuses missing lines, not wrong ones.
requirements: [mana-ability-off-stack]
rules: [605.3b]
expect: invalid
lines: [28]
twin: 0006/1-abilities/valid/mana-ability-text-is-unknown
