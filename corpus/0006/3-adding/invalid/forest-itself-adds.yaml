title: The source permanent is the cause of its mana
why: 'The decision rejects this design: the cause is the ability, so that its results stand apart from anything else the
  land does.'
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [30]
twin: 0006/3-adding/valid/forest-adds-green
