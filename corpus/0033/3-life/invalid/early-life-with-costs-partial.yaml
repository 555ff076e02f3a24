title: Life is paid before the target in a record with partial costs
why: A waiver excuses missing lines. The lines that are written must still be in order.
requirements: [life-paid-last]
rules: [601.2h]
expect: invalid
lines: [35, 36]
twin: 0033/3-life/valid/dismember-pays-four-life
