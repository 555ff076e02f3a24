title: Restricted mana is unmarked just before the record stops
why: No later line could supply the restriction, so the fault stands although the ability's window never closes.
requirements: [restriction-recorded]
rules: ['106.6']
cards: [Mishra's Workshop, Trinisphere]
expect: invalid
lines: [29, 31]
twin: 0006/7-restrictions/valid/restricted-mana-floats-when-the-record-stops
