title: A player's old count is above 0 for a counter that they lack
why: PlayerA has 2 energy counters but no experience counters, so that count is 0.
requirements: [old-values-match]
expect: invalid
lines: [27]
check: 10
twin: format/10-old-values/valid/player-counts-follow-each-other
