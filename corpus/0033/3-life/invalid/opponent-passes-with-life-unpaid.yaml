title: The second player passes with Mutagenic Growth's life unpaid
why: A pass ends the time for paying, as a priority line does.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [33-36]
twin: 0033/3-life/valid/opponent-pays-life-for-a-spell
