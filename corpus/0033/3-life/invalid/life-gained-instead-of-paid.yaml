title: Dismember's cost raises its caster's life by 4
why: A change of the right size in the wrong direction pays nothing.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [31-40]
twin: 0033/3-life/valid/dismember-pays-four-life
