title: Mana is added with no cause after a gap
why: A gap suspends checks on state, but every add line still needs a cause.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: invalid
lines: [43]
check: 5
twin: 0006/3-adding/valid/ritual-adds-after-gap
