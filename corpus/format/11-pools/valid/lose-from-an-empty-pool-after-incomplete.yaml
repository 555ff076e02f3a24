title: A player loses mana from an empty pool after an incomplete line
why: The lost mana may have been added in the gap.
requirements: [pool-holds-mana]
expect: valid
