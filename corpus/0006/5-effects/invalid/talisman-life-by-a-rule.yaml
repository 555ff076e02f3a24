title: The life lost to a Talisman is credited to state-based actions
why: Losing life is the direct result of the damage, so it takes the ability as its cause and not a rule.
requirements: [mana-damage-life-cause]
rules: [120.3a]
expect: invalid
lines: [34-47]
twin: 0006/5-effects/valid/talisman-damage-explains-the-life-drop
