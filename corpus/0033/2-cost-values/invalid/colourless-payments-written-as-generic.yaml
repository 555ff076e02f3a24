title: Ulalek's five {C} become {5} so that Herald's Horn can reduce them
why: A payment of {C} must stand in the first old value as {C}.
requirements: [first-cost-has-payments]
rules: [107.4c, 601.2f]
report: https://github.com/Card-Forge/forge/issues/10551
expect: invalid
lines: [35-52]
twin: 0033/2-cost-values/valid/ulalek-gets-no-generic-discount
