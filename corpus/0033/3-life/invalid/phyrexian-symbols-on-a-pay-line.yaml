title: Dismember's Phyrexian symbols are paid as if they were mana
why: There is no Phyrexian mana to spend. The payment is a life line.
requirements: [life-payment-has-cause]
rules: [107.4f]
expect: invalid
lines: [39]
check: 1
twin: 0033/3-life/valid/dismember-pays-four-life
