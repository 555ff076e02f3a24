title: Village Rites is paid with its sacrifice alone
why: Nothing lets this spell be paid with a creature in place of mana.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
cards: [Grizzly Bears, Swamp, Village Rites]
expect: invalid
lines: [31-33]
twin: 0006/4-spending/valid/additional-cost-beside-the-mana
