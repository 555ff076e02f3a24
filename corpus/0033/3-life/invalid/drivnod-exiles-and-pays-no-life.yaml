title: Drivnod's ability exiles three cards and pays no life
why: Other payments can stand in for mana, but never for announced life.
requirements: [phyrexian-life-paid]
rules: [107.4f]
report: https://github.com/Card-Forge/forge/pull/8229
expect: invalid
lines: [33-39]
twin: 0033/3-life/valid/drivnod-pays-life-and-exiles
