title: A spell is overpaid just before the game ends
why: An early end excuses lines that are missing, not mana that was paid in excess.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: invalid
lines: [33-43]
twin: 0006/4-spending/valid/game-ends-with-mana-floating
