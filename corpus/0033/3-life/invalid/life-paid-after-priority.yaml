title: Dismember's life is paid after its caster has priority
why: The life belongs with the rest of the payment, before anyone can act.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [31-39, 42]
twin: 0033/3-life/valid/dismember-pays-four-life
