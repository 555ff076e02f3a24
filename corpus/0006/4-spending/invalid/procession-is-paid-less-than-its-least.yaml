title: Spectral Procession is paid two mana with no announcement
why: Whichever halves were chosen, three hybrid symbols take at least three mana.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
cards: [Plains, Sol Ring, Spectral Procession]
expect: invalid
twin: 0006/4-spending/valid/procession-is-paid-more-mana-than-it-has-symbols
lines: [34-45]
