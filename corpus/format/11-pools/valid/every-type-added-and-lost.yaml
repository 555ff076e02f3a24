title: One mana of each of the six types is added and lost
why: A pool counts each type apart, and one line can take several types out.
requirements: [pool-holds-mana, pool-empty-at-step]
expect: valid
untidy: [mana-order]
