title: A player loses mana that they have already paid
why: The payment left one of the two colourless mana, so two cannot be lost.
requirements: [pool-holds-mana]
expect: invalid
lines: [36]
check: 11
twin: format/5-causes/valid/mana-added-paid-and-lost
