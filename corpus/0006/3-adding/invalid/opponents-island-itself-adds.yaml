title: The nonactive player's land is the cause of its mana
why: The rule on causes also binds the player whose view the record does not take.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [32]
twin: 0006/3-adding/valid/opponent-adds-on-other-turn
