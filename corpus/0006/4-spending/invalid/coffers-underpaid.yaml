title: Cabal Coffers is paid one mana of two
why: The mana ability has a pay line, but it is short, and the spell's payment does not help.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: invalid
lines: [43-48]
twin: 0006/4-spending/valid/coffers-paid-inside-a-cast
