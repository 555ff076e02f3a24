title: Mana is lost to Channel's effect
why: Mana is lost only to the empty-pool rule or to a resolving spell or ability. A lasting effect is neither, although
  it may add mana.
requirements: [lose-cause]
rules: ['106.4']
expect: invalid
lines: [45]
twin: 0006/6-losing/valid/mana-from-an-effect-is-lost-to-the-rule
