title: Dismember announces life twice and pays none
why: The caster gets priority with the mana paid and no life line at all.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [31-39]
twin: 0033/3-life/valid/dismember-pays-four-life
