title: Restricted mana is unmarked in a record with partial mana
why: The tag excuses lines that are absent. An add line that is written still needs its restriction, if only a question
  mark.
requirements: [restriction-recorded]
rules: ['106.6']
cards: [Mishra's Workshop, Trinisphere]
expect: invalid
lines: [30, 32]
twin: 0006/7-restrictions/valid/workshop-mana-marked-where-added
