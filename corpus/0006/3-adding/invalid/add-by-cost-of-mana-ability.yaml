title: Mana is added by the cost of a mana ability
why: Tapping is the cost; the mana is the effect, and is caused by the plain ID.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [30]
twin: 0006/3-adding/valid/forest-adds-green
