title: The life lost to a Talisman is credited to Sowing Mycospawn
why: The total drops while the spell is being cast, but the spell has done nothing to it.
requirements: [mana-damage-life-cause]
rules: [120.3a]
expect: invalid
lines: [34-47]
twin: 0006/5-effects/valid/talisman-damage-explains-the-life-drop
