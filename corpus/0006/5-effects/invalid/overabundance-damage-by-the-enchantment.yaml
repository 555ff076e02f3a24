title: Overabundance is the cause of its own mana ability's damage
why: The rule holds for a triggered mana ability too, and for damage that is not dealt to its controller.
requirements: [mana-damage-cause]
rules: [120.2b]
cards: [Mountain, Overabundance, Sol Ring]
expect: invalid
lines: [34-40]
twin: 0006/5-effects/valid/triggered-mana-ability-damages-the-opponent
