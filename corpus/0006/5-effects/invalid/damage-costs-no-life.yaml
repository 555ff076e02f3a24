title: Tarnished Citadel's damage has no life line
why: A damage line changes nothing, so the total is left 3 too high.
requirements: [mana-damage-costs-life]
rules: [120.3a]
cards: [Tarnished Citadel]
expect: invalid
lines: [27-31]
twin: 0006/5-effects/valid/citadel-deals-three
