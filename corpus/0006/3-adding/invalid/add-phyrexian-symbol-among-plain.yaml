title: A Phyrexian symbol stands among added mana
why: Every symbol on the line must be real mana, not only the first and last.
requirements: [add-event-form]
rules: ['106.1', '106.9', '107.4']
expect: invalid
lines: [57]
check: 1
twin: 0006/3-adding/valid/resonance-adds-for-split-symbols
