title: Dismember's life is caused by a cost with no ID
why: A cost cause always says whose cost it is.
requirements: [life-payment-has-cause]
rules: [107.4f]
expect: invalid
lines: [39]
check: [1, 5]
twin: 0033/3-life/valid/dismember-pays-four-life
