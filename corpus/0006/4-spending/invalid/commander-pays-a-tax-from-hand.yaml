title: Isamaru is cast from hand for three mana in a game of Commander
why: Only a cast from the command zone may cost more.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
cards: ['Isamaru, Hound of Konda', Plains, Sol Ring]
expect: invalid
lines: [32-40]
twin: 0006/4-spending/valid/commander-pays-its-tax
