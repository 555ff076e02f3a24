title: A player pays two green mana from a pool of one
why: The pool has the type, but not enough of it.
requirements: [pool-holds-mana]
expect: invalid
lines: [35]
check: 11
twin: format/11-pools/valid/pool-paid-out-exactly
