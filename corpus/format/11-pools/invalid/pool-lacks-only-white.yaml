title: All six types are lost from a pool that lacks only white
why: Each type is counted apart, and here only white is short.
requirements: [pool-holds-mana]
expect: invalid
lines: [26]
check: 11
twin: format/11-pools/valid/every-type-added-and-lost
