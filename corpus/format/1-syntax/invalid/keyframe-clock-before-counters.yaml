title: A player entry has its clock before a counter
why: The clock comes last.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/keyframe-entries-with-many-fields
