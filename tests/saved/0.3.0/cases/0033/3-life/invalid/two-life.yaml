title: Sever announces life twice and pays 2 life
why: Each symbol announced as life costs 2 life, so two cost 4.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [31-40]
twin: 0033/3-life/valid/four-life
