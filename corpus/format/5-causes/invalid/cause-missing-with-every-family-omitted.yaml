title: A required cause is missing though every family is omitted
why: No family waives the check of causes, not even damage on a damage line.
requirements: [cause-form]
expect: invalid
lines: [37]
check: 5
twin: format/5-causes/valid/attack-and-block-have-no-cause
