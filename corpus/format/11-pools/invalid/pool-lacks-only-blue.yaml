title: All six types are lost from a pool that lacks only blue
why: Each type is counted apart, and here only blue is short.
requirements: [pool-holds-mana]
expect: invalid
lines: [26]
check: 11
twin: format/11-pools/valid/every-type-added-and-lost
