title: The life lost to a Talisman comes before its damage
why: The loss of life is the result of the damage, so it cannot come first.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
cards: [Forest, Sol Ring, Sowing Mycospawn, Talisman of Impulse]
expect: invalid
lines: [34, 37, 38]
twin: 0006/5-effects/valid/talisman-damage-explains-the-life-drop
