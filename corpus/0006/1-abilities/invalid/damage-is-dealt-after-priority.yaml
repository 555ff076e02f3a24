title: A mana ability's damage is dealt after a priority line
why: The mana came in time, but the damage cannot wait as a trigger's would.
requirements: [mana-ability-immediate]
rules: [605.3b]
expect: invalid
lines: [27-31]
twin: 0006/1-abilities/valid/damage-comes-before-priority
