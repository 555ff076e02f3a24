title: Dismember's life line ignores Ancient Tomb's damage
why: The total had fallen to 18 while the mana was made.
requirements: [life-payment-changes-total]
rules: ['119.4']
expect: invalid
lines: [41]
check: 10
twin: 0033/3-life/valid/life-after-ancient-tomb
