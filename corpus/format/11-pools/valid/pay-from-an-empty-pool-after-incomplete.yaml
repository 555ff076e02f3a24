title: A player pays from an empty pool after an incomplete line
why: The mana may have been added in the gap.
requirements: [pool-holds-mana]
expect: valid
