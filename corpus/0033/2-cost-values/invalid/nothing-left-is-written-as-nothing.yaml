title: Gitaxian Probe's cost line has an empty old value
why: Leaving out the life symbol leaves {0}, which must still be written.
requirements: [cost-has-no-split-symbols]
rules: [601.2f]
expect: invalid
lines: [34]
check: 1
twin: 0033/2-cost-values/valid/nothing-left-is-written-as-zero
