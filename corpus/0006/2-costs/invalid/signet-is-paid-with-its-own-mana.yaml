title: A Signet is paid with mana that it has not made yet
why: The pool holds only {G} when the cost is paid.
requirements: [mana-cost-is-payable]
rules: ['118.3']
expect: invalid
lines: [33]
check: 11
twin: 0006/2-costs/valid/signet-is-paid-with-a-lands-mana
