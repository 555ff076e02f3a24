title: Cankerbloom chooses a mode and pays no mana
why: Only a choice of cost sets an ability's activation cost aside. A choice of mode does not.
requirements: [pay-total]
rules: [601.2f, 601.2h]
cards: [Cankerbloom, Forest]
expect: invalid
lines: [32-35]
twin: 0006/4-spending/valid/modal-ability-is-paid
