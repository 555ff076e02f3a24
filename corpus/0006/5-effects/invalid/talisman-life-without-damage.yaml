title: Talisman of Impulse takes 1 life with no damage line
why: Damage and the loss of life are separate events, and the life line does not stand for both.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
cards: [Forest, Sol Ring, Sowing Mycospawn, Talisman of Impulse]
expect: invalid
lines: [34-46]
twin: 0006/5-effects/valid/talisman-damage-explains-the-life-drop
