title: A hybrid symbol is announced as itself
why: The payment is the nonhybrid symbol that replaces it.
requirements: [announcement-form]
rules: [601.2b]
expect: invalid
lines: [30]
check: 1
twin: 0033/1-announcement/valid/militant-announces-green
