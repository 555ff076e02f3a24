title: A player pays green mana from a pool of colourless
why: The pool holds enough mana, but none of that type.
requirements: [pool-holds-mana]
expect: invalid
lines: [33]
check: 11
twin: format/5-causes/valid/mana-added-paid-and-lost
