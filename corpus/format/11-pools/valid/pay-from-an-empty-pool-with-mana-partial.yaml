title: A player pays from an empty pool when mana is partial
why: A source that records mana only in part need not show where paid mana came from.
requirements: [pool-holds-mana]
expect: valid
