title: Mana is lost to an ID that is never introduced
why: An object may cause a loss of mana, but only one that the record has created.
requirements: [lose-event-form]
rules: ['106.4']
expect: invalid
lines: [34]
check: 5
twin: 0006/6-losing/valid/unspent-mana-lost-after-both-pass
