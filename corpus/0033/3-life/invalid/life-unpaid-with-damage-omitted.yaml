title: Dismember's life is missing from a record that omits damage, library and effects
why: Paying life is not damage, and none of these families waives it.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [32-40]
twin: 0033/3-life/valid/dismember-pays-four-life
