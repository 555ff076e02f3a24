title: Dismember's life line names the player as its cause
why: The player makes the payment, but the line must say which cost it pays.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [31-40]
twin: 0033/3-life/valid/dismember-pays-four-life
