title: A player pays colourless mana from a pool of green
why: '{C} is a type of its own, and does not stand for generic mana.'
requirements: [pool-holds-mana]
expect: invalid
lines: [38]
check: 11
twin: format/11-pools/valid/pool-paid-out-exactly
