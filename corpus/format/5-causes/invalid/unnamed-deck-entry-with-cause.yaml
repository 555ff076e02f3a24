title: A deck entry for an unknown card has a cause
why: No deck entry takes a cause, and this form of it ends in a source id, not a name.
requirements: [cause-form]
expect: invalid
lines: [16]
check: [5, 1]
twin: format/1-syntax/valid/minimal-deck-list
