title: Dismember's cost line says {3} under Trinisphere, and {1} and 4 life are paid
why: The total is the cost line's new value. The 4 life pays for the Phyrexian symbols, so it cannot also stand in for
  the two missing mana.
requirements: [cost-line-paid]
rules: [107.4f, 601.2f, 601.2h]
report: https://github.com/Card-Forge/forge/issues/7152
expect: invalid
lines: [35-48]
twin: 0033/2-cost-values/valid/dismember-with-life-under-trinisphere
