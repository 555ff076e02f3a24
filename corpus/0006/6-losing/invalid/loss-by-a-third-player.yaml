title: A lose-mana line names someone who is not in the game
why: Only the two players have pools. Partial mana excuses the amount, but not the name.
requirements: [lose-event-form]
rules: ['106.4']
expect: invalid
lines: [43]
check: 1
twin: 0006/6-losing/valid/no-line-when-all-mana-is-spent
