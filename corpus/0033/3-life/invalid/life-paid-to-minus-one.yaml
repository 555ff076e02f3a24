title: A player at 3 life pays 4 for Dismember
why: A player cannot pay more life than they have, even if the game then ends.
requirements: [life-affordable]
rules: ['119.4']
expect: invalid
lines: [39]
twin: 0033/3-life/valid/life-paid-down-to-zero
