title: A player entry lists poison among its counters
why: Poison has a field of its own.
requirements: [counter-names]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/keyframe-entries-with-many-fields
