title: Ancient Tomb deals 4 damage under Mana Reflection
why: Mana Reflection explains the doubled mana, but it is of the wrong kind to explain doubled damage.
requirements: [mana-damage-amount]
rules: [120.2b]
cards: [Ancient Tomb, Mana Reflection]
expect: invalid
lines: [29-34]
twin: 0006/5-effects/valid/furnace-explains-doubled-damage
