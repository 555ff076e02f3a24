title: A short payment is followed directly by a pass
why: A pass ends the casting just as a priority line does.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: invalid
lines: [33-43]
twin: 0006/4-spending/valid/taxed-spell-paid-exactly
