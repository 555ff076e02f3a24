title: A line with only a comment stands among keyframe entries
why: A comment follows a statement and cannot replace it.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/18-types/valid/creature-land-played-with-pt
