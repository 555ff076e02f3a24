title: A Signet's payment is missing from a record that omits costs
why: A mana ability's payment belongs to the mana family, so omitting costs does not excuse it.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: invalid
lines: [33-36]
twin: 0006/2-costs/valid/signet-is-paid-with-a-lands-mana
