title: Mana is lost to a rule that the format does not have
why: Rule causes come from a fixed list, and the one for this event is empty-pool.
requirements: [lose-event-form]
rules: ['106.4']
expect: invalid
lines: [34]
check: [1, 5]
twin: 0006/6-losing/valid/unspent-mana-lost-after-both-pass
