title: Ancient Tomb's damage is counted toward Dismember's life
why: The player is down 4 life, but only 2 of it was paid for the spell.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [31-42]
twin: 0033/3-life/valid/life-after-ancient-tomb
