title: A mana ability is countered
why: Only an object on the stack can be countered, and the mana ability never was one.
requirements: [mana-ability-never-resolves]
rules: [605.3b]
expect: invalid
lines: [45]
check: 8
twin: 0006/1-abilities/valid/stifle-targets-the-trigger-beside-a-mana-ability
