title: An unspent {G} is lost as {1}
why: A number is a cost symbol. What leaves a pool is always mana of one of the six types.
requirements: [lose-event-form]
rules: ['106.4']
expect: invalid
lines: [34]
check: 1
twin: 0006/6-losing/valid/unspent-mana-lost-after-both-pass
