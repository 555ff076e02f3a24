title: A snapshot lists a mana ability above the spell
why: The ability was created off the stack, so the snapshot has one entry too many.
requirements: [mana-ability-never-resolves]
rules: [605.3b]
expect: invalid
lines: [36]
check: 6
twin: 0006/1-abilities/valid/snapshot-leaves-out-the-mana-ability
