title: An old poison count is 0 for a poisoned player
why: PlayerB has 2 poison counters. The 0 is PlayerA's count.
requirements: [old-values-match]
expect: invalid
lines: [31]
check: 10
twin: format/10-old-values/valid/poison-adds-to-the-keyframe-count
