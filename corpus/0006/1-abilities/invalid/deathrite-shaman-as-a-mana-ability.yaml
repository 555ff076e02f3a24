title: Deathrite Shaman's targeted ability is recorded as a mana ability
why: An ability that targets a card is not a mana ability, whatever it adds.
requirements: [mana-ability-no-targets]
rules: [605.1a, 605.5a]
report: https://github.com/Card-Forge/forge/pull/577
expect: invalid
lines: [34, 35]
twin: 0006/1-abilities/valid/deathrite-shaman-targets-and-uses-the-stack
