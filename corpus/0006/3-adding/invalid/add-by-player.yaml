title: A player is the cause of their own mana
why: A player as the cause hides which source made the mana.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [30]
twin: 0006/3-adding/valid/forest-adds-green
