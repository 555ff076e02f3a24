title: Tarnished Citadel's whole text stands over white mana and no damage
why: Only the ability that deals damage makes coloured mana.
requirements: [mana-damage-recorded]
rules: [120.3a, '119.3']
cards: [Tarnished Citadel]
expect: invalid
lines: [27-30]
twin: 0006/5-effects/valid/citadel-deals-three
