title: Colourless mana is paid from a pool of green
why: Colourless is a type of its own and does not stand for any mana.
requirements: [pay-from-pool]
rules: ['106.4', 118.3a]
expect: invalid
lines: [33]
check: 11
twin: 0006/4-spending/valid/mana-made-before-cast
