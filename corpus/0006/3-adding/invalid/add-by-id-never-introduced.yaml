title: Mana is added by an ID that no line introduces
why: The cause must be an object that the record has created.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: invalid
lines: [30]
check: 5
twin: 0006/3-adding/valid/forest-adds-green
