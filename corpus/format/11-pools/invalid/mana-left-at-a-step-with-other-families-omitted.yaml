title: A pool holds mana at a step when every family but mana is omitted
why: Only mana in Omits waives the check that pools are empty.
requirements: [pool-empty-at-step]
expect: invalid
lines: [27]
check: 11
twin: format/11-pools/valid/every-type-added-and-lost
