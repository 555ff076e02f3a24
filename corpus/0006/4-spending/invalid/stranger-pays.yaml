title: Mana is paid by someone who is not in the game
why: The payer must be one of the two players, even when pools are not checked.
requirements: [pay-event-form]
rules: ['106.4', '107.4']
expect: invalid
lines: [32]
check: 1
twin: 0006/4-spending/valid/taps-and-totals-under-partial-mana
