title: A chain of costs is broken though every family is omitted
why: Omitting costs does not waive the check of the cost lines that are there.
requirements: [cost-chain]
expect: invalid
lines: [35]
check: 10
twin: format/10-old-values/valid/two-increases-in-a-row
