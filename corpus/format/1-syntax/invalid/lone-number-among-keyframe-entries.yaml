title: A line with only a number stands among keyframe entries
why: No statement starts with a number.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/18-types/valid/creature-land-played-with-pt
