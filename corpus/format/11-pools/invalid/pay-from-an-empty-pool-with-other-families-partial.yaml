title: A player pays from an empty pool when every family but mana is partial
why: Only mana in Partial waives the check of payments; costs and the rest do not.
requirements: [pool-holds-mana]
expect: invalid
lines: [31]
check: 11
twin: format/11-pools/valid/second-player-pays-from-their-own-pool
