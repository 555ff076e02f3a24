title: A player at 0 life pays 2 for Gitaxian Probe under Phyrexian Unlife
why: Surviving at 0 life gives no life to pay with.
requirements: [life-affordable]
rules: ['119.4']
expect: invalid
lines: [32]
twin: 0033/3-life/valid/play-goes-on-at-zero-life
