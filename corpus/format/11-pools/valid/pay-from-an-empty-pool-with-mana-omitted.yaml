title: A player pays from an empty pool when mana is omitted
why: A source that never records mana need not show where paid mana came from.
requirements: [pool-holds-mana]
expect: valid
