title: Lightning Bolt's life line ignores the life gained from the land that paid for it
why: The mana ability raised the total to 12 before the spell was cast, and later lines start from there.
requirements: [mana-effect-changes-state]
rules: ['119.3']
expect: invalid
lines: [46]
check: 10
twin: 0006/5-effects/valid/grove-gives-the-opponent-life
