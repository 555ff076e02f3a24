title: Tarnished Citadel deals 3 damage twice
why: Each line alone fits the text, but they count together.
requirements: [mana-damage-amount]
rules: [120.2b]
cards: [Tarnished Citadel]
expect: invalid
lines: [27-34]
twin: 0006/5-effects/valid/citadel-deals-three
