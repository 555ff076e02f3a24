title: An object entry's second counter has a capitalized name
why: Every counter in a keyframe entry is checked.
requirements: [counter-names]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/keyframe-entries-with-many-fields
