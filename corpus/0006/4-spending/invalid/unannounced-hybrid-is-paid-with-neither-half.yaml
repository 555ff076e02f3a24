title: Judge's Familiar is paid green in a record that omits announcements
why: The waiver excuses the announcement, but no way of paying {W/U} takes green mana.
requirements: [pay-colors]
rules: [107.4e, 601.2h]
cards: [Judge's Familiar, Forest]
expect: invalid
lines: [33-37]
twin: 0006/4-spending/valid/hybrid-spell-paid-under-omits-costs
