title: A line with only a time and an indent stands among keyframe entries
why: A body line has a statement.
requirements: [statement-syntax]
invisible: [trailing-space]
expect: invalid
lines: [25]
check: 1
twin: format/18-types/valid/creature-land-played-with-pt
