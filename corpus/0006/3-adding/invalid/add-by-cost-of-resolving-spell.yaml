title: Mana is added by the cost of a resolving spell
why: A cost is never the cause of mana, even when its spell would be.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [43]
twin: 0006/3-adding/valid/dark-ritual-adds-while-resolving
