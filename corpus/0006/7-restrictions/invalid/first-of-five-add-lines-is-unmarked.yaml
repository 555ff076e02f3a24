title: The first of Jegantha's five add lines has no restriction
why: Restrictions on the ability's later lines do not reach back to mana already added.
requirements: [restriction-recorded]
rules: ['106.6']
cards: ['Jegantha, the Wellspring', Lightning Bolt]
expect: invalid
lines: [32, 34]
twin: 0006/7-restrictions/valid/each-of-five-add-lines-is-marked
