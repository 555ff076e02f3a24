title: Mana is added with no cause
why: Without a cause, a reader cannot tell which source made the mana.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: invalid
lines: [30]
check: 5
twin: 0006/3-adding/valid/forest-adds-green
