title: Phyrexian Purge takes 6 life from a player who has 5
why: The limit is the same for every payment of life, whether or not it is for a Phyrexian symbol.
requirements: [life-affordable]
rules: ['119.4', 601.2h]
report: https://github.com/magefree/mage/pull/2920
expect: invalid
lines: [37-51]
twin: 0006/4-spending/valid/purge-paid-with-mana-and-life
