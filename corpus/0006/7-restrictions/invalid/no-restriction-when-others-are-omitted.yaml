title: Restricted mana is unmarked in a record that omits costs and effects
why: A restriction is neither a cost nor an effect in the sense of the Omits tag, and no family excuses it.
requirements: [restriction-recorded]
rules: ['106.6']
cards: [Mishra's Workshop, Trinisphere]
expect: invalid
lines: [30, 32]
twin: 0006/7-restrictions/valid/workshop-mana-marked-where-added
