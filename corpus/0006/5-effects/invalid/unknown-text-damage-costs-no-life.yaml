title: A mana ability with no text deals damage that costs no life
why: The damage line alone calls for the loss of life.
requirements: [mana-damage-costs-life]
rules: [120.3a]
cards: [Tarnished Citadel]
expect: invalid
lines: [27-31]
twin: 0006/5-effects/valid/citadel-deals-three
