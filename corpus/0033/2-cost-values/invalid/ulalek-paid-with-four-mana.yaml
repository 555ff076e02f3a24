title: Ulalek is paid with four mana beside Herald's Horn
why: Five symbols announced as {C} are five mana, and no line changes the cost.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: ['Ulalek, Fused Atrocity']
report: https://github.com/Card-Forge/forge/issues/10551
expect: invalid
lines: [35-51]
twin: 0033/2-cost-values/valid/ulalek-gets-no-generic-discount
