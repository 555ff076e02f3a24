title: A second cost line starts from the printed cost again
why: The first line left {1}{W}{R}, so the second must start there.
requirements: [cost-chain]
expect: invalid
lines: [35]
check: 10
twin: format/10-old-values/valid/two-increases-in-a-row
