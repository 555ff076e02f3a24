title: Cabal Coffers is paid one mana of two
why: The mana ability has a pay line, but it is short, and the spell's payment does not help.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
cards: [Cabal Coffers, Dark Ritual, Savannah Lions, Swamp]
expect: invalid
lines: [42-47]
twin: 0006/4-spending/valid/coffers-is-paid-two-inside-a-cast
