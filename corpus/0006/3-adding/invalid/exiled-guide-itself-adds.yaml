title: An exiled Elvish Spirit Guide is the cause of its mana
why: A card that was exiled in this step without resolving is no cause of mana.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [29]
twin: 0006/3-adding/valid/spirit-guide-adds-from-hand
