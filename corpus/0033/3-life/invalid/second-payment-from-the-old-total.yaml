title: Both of Dismember's life lines start from 20
why: The second payment starts from the total that the first one left.
requirements: [life-payment-changes-total]
rules: ['119.4']
expect: invalid
lines: [40]
check: 10
twin: 0033/3-life/valid/one-life-line-for-each-symbol
