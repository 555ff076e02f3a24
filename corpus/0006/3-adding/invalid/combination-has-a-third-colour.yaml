title: Orcish Lumberjack adds {U}{G}{G}
why: The combination is of the two colours that the text names.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Forest, Orcish Lumberjack]
expect: invalid
lines: [29-33]
twin: 0006/3-adding/valid/lumberjack-mixes-two-colours
