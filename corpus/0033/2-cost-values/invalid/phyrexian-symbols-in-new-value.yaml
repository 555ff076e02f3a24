title: A cost line puts the Phyrexian symbols back in its new value
why: Symbols paid with life stay out of the new value as well as the old one.
requirements: [cost-has-no-split-symbols]
rules: [601.2f]
expect: invalid
lines: [35]
check: 1
twin: 0033/2-cost-values/valid/dismember-with-life-under-thalia
