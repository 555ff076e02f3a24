title: Dismember's life is paid before Thalia's increase
why: Life is part of the total cost, which is paid only once every change has been applied.
requirements: [life-paid-last]
rules: [601.2f, 601.2h]
expect: invalid
lines: [35, 36]
twin: 0033/2-cost-values/valid/dismember-with-life-under-thalia
