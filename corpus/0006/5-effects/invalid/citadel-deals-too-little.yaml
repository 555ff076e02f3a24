title: Tarnished Citadel deals 1 damage
why: The damage and the life agree with each other, but not with the text.
requirements: [mana-damage-amount]
rules: [120.2b]
cards: [Tarnished Citadel]
expect: invalid
lines: [27-32]
twin: 0006/5-effects/valid/citadel-deals-three
