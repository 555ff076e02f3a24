title: A restriction appears only in a comment
why: A comment is no part of the event, so the mana is still recorded as unrestricted.
requirements: [restriction-recorded]
rules: ['106.6']
cards: [Mishra's Workshop, Trinisphere]
expect: invalid
lines: [29, 31]
twin: 0006/7-restrictions/valid/workshop-mana-marked-where-added
