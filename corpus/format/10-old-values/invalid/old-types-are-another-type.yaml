title: Old types name another type than the object's
why: The object is a land and not an artifact.
requirements: [old-values-match]
expect: invalid
lines: [30]
check: 10
twin: format/10-old-values/valid/land-becomes-a-creature
