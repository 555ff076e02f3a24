title: Unspent mana is never lost in a record where all but mana is partial
why: None of the other five families excuses a pool that is not empty.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: invalid
lines: [35]
check: 11
twin: 0006/6-losing/valid/no-loss-when-mana-is-partial
