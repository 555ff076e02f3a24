title: A payment takes 3 life to -1 and names no replacement effect
why: Without a replacement on the line, the record says that the player paid life they did not have.
requirements: [life-affordable]
rules: ['119.4']
expect: invalid
lines: [35]
twin: 0033/3-life/valid/doubled-loss-goes-below-zero
