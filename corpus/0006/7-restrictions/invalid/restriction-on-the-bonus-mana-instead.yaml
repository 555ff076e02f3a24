title: The restriction is on Mana Flare's mana and not on the Workshop's
why: A restriction on another ability's add line does not mark this ability's mana.
requirements: [restriction-recorded]
rules: ['106.6']
cards: [Krark-Clan Ironworks, Mana Flare, Mishra's Workshop]
expect: invalid
lines: [31, 33, 35]
twin: 0006/7-restrictions/valid/bonus-mana-is-unrestricted
