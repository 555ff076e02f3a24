title: Dismember's life is lost to the spell and not to its cost
why: A plain cause makes the loss an effect of the spell. A payment is caused by the cost.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [31-40]
twin: 0033/3-life/valid/dismember-pays-four-life
