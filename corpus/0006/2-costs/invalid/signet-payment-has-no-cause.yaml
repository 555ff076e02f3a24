title: Mana paid for a Signet has no cause
why: The line does not say that the mana went to the Signet's ability.
requirements: [mana-cost-has-cause]
rules: [602.2b]
expect: invalid
lines: [33]
check: 5
twin: 0006/2-costs/valid/signet-is-paid-with-a-lands-mana
