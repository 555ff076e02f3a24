title: Tarnished Citadel deals 4 damage
why: More than the text says is as wrong as less.
requirements: [mana-damage-amount]
rules: [120.2b]
cards: [Tarnished Citadel]
expect: invalid
lines: [27-32]
twin: 0006/5-effects/valid/citadel-deals-three
