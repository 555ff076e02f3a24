title: The life for Moltensteel Dragon's ability names the Dragon's cost
why: The cost being paid is the ability's, which has its own ID.
requirements: [phyrexian-life-paid]
rules: [107.4f, 602.2b]
expect: invalid
lines: [27-30]
twin: 0033/3-life/valid/ability-pays-two-life
