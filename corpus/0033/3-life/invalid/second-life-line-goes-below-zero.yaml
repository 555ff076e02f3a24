title: A player at 3 life pays 2 twice for Dismember
why: The first symbol is affordable and the second is not.
requirements: [life-affordable]
rules: ['119.4']
expect: invalid
lines: [39, 40]
twin: 0033/3-life/valid/life-paid-down-to-zero
