title: A life payment goes below 0 in a record with partial costs
why: A waiver excuses a missing payment, not an impossible one.
requirements: [life-affordable]
rules: ['119.4']
expect: invalid
lines: [40]
twin: 0033/3-life/valid/life-paid-down-to-zero
