title: Phyrexian symbols return in the last of two cost lines
why: The ban on split symbols covers every cost line, not only the first.
requirements: [cost-has-no-split-symbols]
rules: [601.2f]
expect: invalid
lines: [40]
check: 1
twin: 0033/2-cost-values/valid/dismember-with-life-under-both
