title: Mana Confluence's life is counted toward Dismember's
why: Four life is paid as costs, but one of them pays for the land's ability.
requirements: [phyrexian-life-paid]
rules: [107.4f, '118.10']
expect: invalid
lines: [31-41]
twin: 0033/3-life/valid/mana-ability-pays-its-own-life
