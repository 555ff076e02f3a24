title: Lashwrithe's life is paid before the creature is targeted
why: An ability chooses its targets before it pays.
requirements: [life-paid-last]
rules: [601.2h, 602.2b]
expect: invalid
lines: [32, 33]
twin: 0033/3-life/valid/equip-pays-four-life
