title: The subject of a special line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [29]
check: 3
twin: format/5-causes/valid/special-action-has-no-cause
