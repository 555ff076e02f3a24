title: Tarnished Citadel's 3 damage raises the total by 3
why: The change is of the right size, but it is no loss.
requirements: [mana-damage-costs-life]
rules: [120.3a]
cards: [Tarnished Citadel]
expect: invalid
lines: [27-32]
twin: 0006/5-effects/valid/citadel-deals-three
