title: A spell's entry also shows the filter land's announcement
why: A choice belongs to the object that its line names, not to the top of the stack.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [43]
check: 6
twin: 0033/4-snapshots/valid/mana-abilitys-choice-not-shown
