title: A required cause is missing after an incomplete line
why: A gap in the record does not switch off the check of causes.
requirements: [cause-form]
expect: invalid
lines: [39]
check: 5
twin: format/5-causes/valid/spell-from-cast-to-graveyard
