title: Blinding Souleater's life is paid before Suppression Field's increase
why: An ability's total cost is also fixed before its life is paid.
requirements: [life-paid-last]
rules: [601.2h, 602.2b]
expect: invalid
lines: [36, 37]
twin: 0033/3-life/valid/ability-pays-life-after-target-and-cost
