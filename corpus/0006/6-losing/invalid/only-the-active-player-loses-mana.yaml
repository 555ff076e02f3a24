title: Both players float mana and only the active one loses it
why: The nonactive player's pool must be empty at a step line too.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: invalid
lines: [42]
check: 11
twin: 0006/6-losing/valid/both-players-lose-mana
