title: Dismember's life is paid for an ID that does not exist
why: The cost that a life line names must belong to an object already introduced.
requirements: [life-payment-has-cause]
rules: [107.4f]
expect: invalid
lines: [39]
check: 5
twin: 0033/3-life/valid/dismember-pays-four-life
