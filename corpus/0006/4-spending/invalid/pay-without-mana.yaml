title: A pay line names no mana
why: A payment holds at least one symbol.
requirements: [pay-event-form]
rules: ['106.4', '107.4']
expect: invalid
lines: [33]
check: 1
twin: 0006/4-spending/valid/mana-made-before-cast
