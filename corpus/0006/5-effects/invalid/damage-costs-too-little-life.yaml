title: Tarnished Citadel's 3 damage costs 1 life
why: The player loses as much life as the damage dealt.
requirements: [mana-damage-costs-life]
rules: [120.3a]
cards: [Tarnished Citadel]
expect: invalid
lines: [27-32]
twin: 0006/5-effects/valid/citadel-deals-three
