title: Tarnished Citadel's 3 damage costs 5 life
why: Nothing in the text takes life beyond the damage.
requirements: [mana-damage-costs-life]
rules: [120.3a]
cards: [Tarnished Citadel]
expect: invalid
lines: [27-32]
twin: 0006/5-effects/valid/citadel-deals-three
