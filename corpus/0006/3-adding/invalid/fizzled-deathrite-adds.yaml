title: Deathrite Shaman's ability adds mana after it fizzles
why: An ability that has lost its target is still on the stack for a moment, but it is not resolving.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [42]
twin: 0006/3-adding/valid/deathrite-adds-from-stack
