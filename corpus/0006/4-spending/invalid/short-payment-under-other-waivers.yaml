title: A payment is short in a record that waives the four other families
why: Only the mana and costs families excuse a wrong amount.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: invalid
lines: [35-45]
twin: 0006/4-spending/valid/taxed-spell-paid-exactly
