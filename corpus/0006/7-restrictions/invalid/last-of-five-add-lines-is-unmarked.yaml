title: The last of Jegantha's five add lines has no restriction
why: A restriction covers only the mana on its own line, not the ability's later lines.
requirements: [restriction-recorded]
rules: ['106.6']
cards: ['Jegantha, the Wellspring', Lightning Bolt]
expect: invalid
lines: [32, 38]
twin: 0006/7-restrictions/valid/each-of-five-add-lines-is-marked
