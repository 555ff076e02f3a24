title: Dismember announces life twice and pays 3 life
why: Three life is one short of what two symbols cost.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [31-40]
twin: 0033/3-life/valid/dismember-pays-four-life
