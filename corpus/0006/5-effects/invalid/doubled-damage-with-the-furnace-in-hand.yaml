title: Ancient Tomb deals 4 damage while Furnace of Rath is in a hand
why: The card that would explain the damage is not held.
requirements: [mana-damage-amount]
rules: [120.2b]
cards: [Ancient Tomb, Furnace of Rath]
expect: invalid
lines: [29-34]
twin: 0006/5-effects/valid/furnace-explains-doubled-damage
