title: A player loses mana from an empty pool after the keyframe that ends a gap
why: The same line passes in the gap, but pools are checked again from the keyframe on.
requirements: [pool-holds-mana]
expect: invalid
lines: [32]
check: 11
twin: format/11-pools/valid/pool-starts-empty-after-a-gap
