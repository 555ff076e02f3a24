title: Mind Stone is overpaid while its sacrifice is replaced
why: A replacement may explain a missing line, but not mana paid in excess.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
cards: [Mind Stone, Rest in Peace, Sol Ring]
expect: invalid
lines: [34-38]
twin: 0006/4-spending/valid/paid-beside-replacement
