title: Added mana is a bare letter
why: A mana symbol includes its braces.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: invalid
lines: [30]
check: 1
twin: 0006/3-adding/valid/forest-adds-green
