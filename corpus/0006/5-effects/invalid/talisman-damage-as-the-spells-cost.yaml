title: Talisman of Impulse's damage is recorded as a cost of the spell being cast
why: The damage happens during the cast, but it comes from the mana ability and is no part of the spell's cost.
requirements: [mana-damage-cause]
rules: [120.2b]
cards: [Forest, Sol Ring, Sowing Mycospawn, Talisman of Impulse]
expect: invalid
lines: [34-47]
twin: 0006/5-effects/valid/talisman-damage-explains-the-life-drop
