title: A spell with a cost line has no pay line
why: Paying nothing falls short like any other amount.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: invalid
lines: [33-42]
twin: 0006/4-spending/valid/taxed-spell-paid-exactly
