title: Dismember's 4 life is paid from a total of 19 when the player has 20
why: The amount is right, but the old value is not the player's life total.
requirements: [life-payment-changes-total]
rules: ['119.4']
expect: invalid
lines: [39]
check: 10
twin: 0033/3-life/valid/dismember-pays-four-life
