title: Mana is lost to a land in a record with partial mana
why: The tag excuses lines that are absent. A loss that is written must still have a proper cause.
requirements: [lose-cause]
rules: ['106.4']
expect: invalid
lines: [35]
twin: 0006/6-losing/valid/unrecorded-mana-lost-when-mana-is-partial
