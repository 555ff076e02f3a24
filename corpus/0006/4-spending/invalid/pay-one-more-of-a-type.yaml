title: A payment takes three colourless from a pool that holds two
why: The pool has enough mana in all, and some of each type named, but each type is counted separately.
requirements: [pay-from-pool]
rules: ['106.4', 118.3a]
expect: invalid
lines: [45]
check: 11
twin: 0006/4-spending/valid/talisman-pays-for-mycospawn
