title: Both players lose their unspent mana before a step
why: Each pool is emptied by its own lose-mana line.
requirements: [pool-empty-at-step, pool-holds-mana]
expect: valid
