title: A keyframe entry has a counter with no count
why: Each counter has a name and a number.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/keyframe-entries-with-many-fields
