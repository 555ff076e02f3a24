title: The player whose turn it is not pays from their own pool
why: Each player has a pool of their own.
requirements: [pool-holds-mana, pool-empty-at-step]
expect: valid
