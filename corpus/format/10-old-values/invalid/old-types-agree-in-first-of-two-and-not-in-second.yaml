title: Old types agree in the first of two and not in the second
why: Every type has to agree, not just one.
requirements: [old-values-match]
expect: invalid
lines: [35]
check: 10
twin: format/10-old-values/valid/permanent-of-two-types-changes-one-of-them
