title: The life lost to a Talisman is credited to the permanent
why: 'The loss of life has the same cause as the damage: the mana ability, not its source.'
requirements: [mana-damage-life-cause]
rules: [120.3a]
expect: invalid
lines: [34-47]
twin: 0006/5-effects/valid/talisman-damage-explains-the-life-drop
