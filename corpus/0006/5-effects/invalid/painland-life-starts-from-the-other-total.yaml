title: A painland's life line starts from the other player's total
why: PlayerB is at 14. The 20 belongs to PlayerA.
requirements: [mana-effect-changes-state]
rules: ['119.3']
expect: invalid
lines: [36]
check: 10
twin: 0006/5-effects/valid/painland-hurts-the-nonactive-player
