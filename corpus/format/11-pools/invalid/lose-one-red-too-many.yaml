title: A player loses two red mana from a pool with one of each type
why: The other five types do not make up for the missing red mana.
requirements: [pool-holds-mana]
expect: invalid
lines: [26]
check: 11
twin: format/11-pools/valid/every-type-added-and-lost
