title: Mana is lost to High Tide's effect
why: An effect may add mana, but it is neither the rule nor a resolving spell or ability.
requirements: [lose-cause]
rules: ['106.4']
expect: invalid
lines: [44]
twin: 0006/6-losing/valid/mana-from-an-effect-is-lost-to-the-rule
