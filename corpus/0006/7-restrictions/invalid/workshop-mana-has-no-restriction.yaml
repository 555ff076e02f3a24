title: Mishra's Workshop's mana is added with no restriction
why: The ability's text limits how the mana is spent, and the add line must carry that.
requirements: [restriction-recorded]
rules: ['106.6']
cards: [Mishra's Workshop, Trinisphere]
expect: invalid
lines: [29, 31]
twin: 0006/7-restrictions/valid/workshop-mana-marked-where-added
