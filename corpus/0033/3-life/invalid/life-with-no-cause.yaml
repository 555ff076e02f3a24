title: Dismember's life line has no cause
why: Every life line needs a cause, and a payment's is the cost.
requirements: [life-payment-has-cause]
rules: [107.4f]
expect: invalid
lines: [39]
check: 5
twin: 0033/3-life/valid/dismember-pays-four-life
