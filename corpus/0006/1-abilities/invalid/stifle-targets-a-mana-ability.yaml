title: Stifle targets a mana ability
why: The ability has an ID, but it is not on the stack and nothing can target it.
requirements: [mana-ability-no-targets]
rules: [605.3b]
expect: invalid
lines: [40]
twin: 0006/1-abilities/valid/stifle-targets-the-trigger-beside-a-mana-ability
