title: Unspent mana is never lost in a record that omits costs
why: A source that omits costs still records pay and lose-mana lines, so its pools must add up.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: invalid
lines: [35]
check: 11
twin: 0006/6-losing/valid/no-loss-when-mana-is-omitted
