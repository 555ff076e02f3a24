title: Elemental Resonance adds a hybrid symbol
why: The player picks one half, and the line names that colour.
requirements: [add-event-form]
rules: ['106.1', '106.8', '107.4']
expect: invalid
lines: [46]
check: 1
twin: 0006/3-adding/valid/resonance-adds-for-split-symbols
