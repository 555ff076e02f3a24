title: The life lost to a Talisman is recorded as the ability's cost
why: Life lost to damage is not life paid, although the same ability is named.
requirements: [mana-damage-life-cause]
rules: [120.3a]
expect: invalid
lines: [34-47]
twin: 0006/5-effects/valid/talisman-damage-explains-the-life-drop
