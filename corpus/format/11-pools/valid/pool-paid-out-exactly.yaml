title: A payment takes exactly what two lands added
why: Mana of one type adds up, and paying all of it leaves the pool empty for the next step.
requirements: [pool-holds-mana, pool-empty-at-step]
expect: valid
