title: Tarnished Citadel's damage costs the opponent life
why: The life is lost by the player who was dealt the damage.
requirements: [mana-damage-costs-life]
rules: [120.3a]
cards: [Tarnished Citadel]
expect: invalid
lines: [27-32]
twin: 0006/5-effects/valid/citadel-deals-three
