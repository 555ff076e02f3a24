title: Dismember's life is missing from a record with partial mana
why: Life for a Phyrexian symbol belongs to the costs family, not to mana.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [32-40]
twin: 0033/3-life/valid/dismember-pays-four-life
