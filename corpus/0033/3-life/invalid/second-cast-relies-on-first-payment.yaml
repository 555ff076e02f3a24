title: Dismember cast again pays no life the second time
why: Life paid for an earlier cast of the card does not pay for this one.
requirements: [phyrexian-life-paid]
rules: [107.4f, '118.10']
expect: invalid
lines: [78-86]
twin: 0033/3-life/valid/each-cast-pays-its-own-life
