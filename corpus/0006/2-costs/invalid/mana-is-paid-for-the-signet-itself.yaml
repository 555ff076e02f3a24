title: A Signet's mana payment names the permanent instead of the ability
why: That cause would mean that the mana paid for casting the Signet.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Azorius Signet, Forest]
expect: invalid
lines: [32-36]
twin: 0006/2-costs/valid/signet-is-paid-with-a-lands-mana
