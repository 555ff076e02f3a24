title: A trigger adds mana after it has ceased
why: An ability is resolving only until it leaves the stack. The allowance for late mana is for spells alone.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [61, 62]
twin: 0006/3-adding/valid/emissary-trigger-adds
