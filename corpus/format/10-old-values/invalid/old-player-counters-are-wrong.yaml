title: A player's old energy count is 1 too low
why: The keyframe gave PlayerA 3 energy counters.
requirements: [old-values-match]
expect: invalid
lines: [25]
check: 10
twin: format/10-old-values/valid/player-counts-follow-each-other
