title: Azorius Signet makes mana and no mana is paid
why: The cost has {1}, and the Forest's mana is still in the pool when the window closes.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Azorius Signet, Forest]
expect: invalid
lines: [32-35]
twin: 0006/2-costs/valid/signet-is-paid-with-a-lands-mana
