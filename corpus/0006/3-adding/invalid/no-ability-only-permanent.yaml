title: A land taps and adds mana with no ability in the record
why: Leaving the mana ability out does not let the permanent stand in for it.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [28-30]
twin: 0006/3-adding/valid/forest-adds-green
