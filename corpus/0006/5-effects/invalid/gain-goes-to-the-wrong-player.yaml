title: Grove of the Burnwillows gives its own controller the life
why: The amount and the cause are right, but the text names the opponent.
requirements: [mana-life-gain-recorded]
rules: ['119.3']
cards: [Grove of the Burnwillows]
expect: invalid
lines: [28-32]
twin: 0006/5-effects/valid/opponent-gains-from-the-grove
