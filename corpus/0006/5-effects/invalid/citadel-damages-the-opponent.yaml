title: Tarnished Citadel deals its damage to the opponent
why: The amount is right and the life follows it, but the text says you.
requirements: [mana-damage-amount]
rules: [120.2b]
cards: [Tarnished Citadel]
expect: invalid
twin: 0006/5-effects/valid/citadel-deals-three
lines: [27-32]
