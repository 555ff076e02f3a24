title: Half of Dismember's life is paid before its target
why: No part of the life may be paid before targets are chosen.
requirements: [life-paid-last]
rules: [601.2h]
expect: invalid
lines: [34, 35]
twin: 0033/3-life/valid/one-life-line-for-each-symbol
