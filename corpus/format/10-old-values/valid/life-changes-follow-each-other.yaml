title: Each life line starts from that player's latest total
why: The players' totals differ, and PlayerB's second line starts where their first ended.
requirements: [old-values-match]
expect: valid
