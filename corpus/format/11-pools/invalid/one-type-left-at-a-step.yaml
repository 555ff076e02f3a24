title: A lose-mana line leaves one type of mana in the pool
why: The line takes out only what it names, so the colourless mana is still there at the step.
requirements: [pool-empty-at-step]
expect: invalid
lines: [27]
check: 11
twin: format/11-pools/valid/every-type-added-and-lost
