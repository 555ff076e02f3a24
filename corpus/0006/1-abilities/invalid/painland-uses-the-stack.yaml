title: Adarkar Wastes' coloured ability is activated on the stack
why: It adds mana, has no target and leaves libraries alone, so its damage does not change its kind.
requirements: [mana-ability-kind]
rules: [605.1a]
cards: [Adarkar Wastes]
expect: invalid
lines: [27-36]
twin: 0006/1-abilities/valid/painland-skips-the-stack
