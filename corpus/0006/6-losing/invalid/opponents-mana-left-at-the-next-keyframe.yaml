title: Mana made in the opponent's end step is carried into its owner's turn
why: The keyframe needs both pools empty, that of the player whose turn begins included.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: invalid
lines: [38]
check: 7
twin: 0006/6-losing/valid/mana-lost-before-the-next-turn
