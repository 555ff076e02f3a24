title: An old pt is 0/0 for a land that has none
why: Having no pt is not the same as 0/0.
requirements: [old-values-match]
expect: invalid
lines: [31]
check: 10
twin: format/10-old-values/valid/land-becomes-a-creature
