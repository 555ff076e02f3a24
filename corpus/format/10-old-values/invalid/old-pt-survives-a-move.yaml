title: An old pt is from before the object moved
why: The move line gave the creature 2/2.
requirements: [old-values-match]
expect: invalid
lines: [30]
check: 10
twin: format/10-old-values/valid/permanent-returns-as-new
