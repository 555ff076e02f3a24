title: A taxed Lightning Bolt is paid {G}{G}
why: The cost line says what Thalia did, so she explains nothing more.
requirements: [pay-colors]
rules: ['107.4', 601.2h]
cards: [Forest, Lightning Bolt, 'Thalia, Guardian of Thraben']
expect: invalid
lines: [33-43]
twin: 0006/4-spending/valid/cost-line-colour-is-paid
