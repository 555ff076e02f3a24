title: A pool holds mana at a step after the keyframe that ends a gap
why: Pools are checked again from the keyframe on.
requirements: [pool-empty-at-step]
expect: invalid
lines: [33]
check: 11
twin: format/11-pools/valid/pool-starts-empty-after-a-gap
