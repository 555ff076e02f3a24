title: Ornithopter is cast after the pool has emptied
why: The step is over, so not even a spell that needs no mana can be cast in it.
requirements: [lose-at-step-end]
rules: ['500.5', 703.4q]
expect: invalid
lines: [33, 34]
twin: 0006/6-losing/valid/mana-floats-past-a-free-spell
