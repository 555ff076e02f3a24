title: A spell is paid for after its caster gets priority
why: Casting is over by then, so the late line does not count towards the total.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: invalid
lines: [33-45]
twin: 0006/4-spending/valid/taxed-spell-paid-exactly
