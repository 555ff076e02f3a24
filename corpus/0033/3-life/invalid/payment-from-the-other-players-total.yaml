title: The second player's payment starts from the first player's total
why: Each player's life lines follow that player's own total.
requirements: [life-payment-changes-total]
rules: ['119.4']
expect: invalid
lines: [32]
check: 10
twin: 0033/3-life/valid/opponent-pays-last-life-for-an-ability
