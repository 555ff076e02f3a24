title: Mana is added by the cost of the spell being cast
why: Making mana in the middle of a cast is not part of that spell's cost.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [32]
twin: 0006/3-adding/valid/mana-made-during-cast
