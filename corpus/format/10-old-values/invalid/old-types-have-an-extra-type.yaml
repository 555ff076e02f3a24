title: Old types include one that the object lacks
why: The object is only a land.
requirements: [old-values-match]
expect: invalid
lines: [30]
check: 10
twin: format/10-old-values/valid/land-becomes-a-creature
