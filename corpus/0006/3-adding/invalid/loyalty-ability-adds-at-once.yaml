title: Chandra's loyalty ability adds mana as soon as it is paid for
why: The mana is written in the ability's window, as if it were a mana ability.
requirements: [add-cause]
rules: ['106.3', 605.1a]
expect: invalid
lines: [29, 38]
twin: 0006/3-adding/valid/loyalty-ability-adds
