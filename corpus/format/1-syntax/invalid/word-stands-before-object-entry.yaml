title: A word stands before an object entry
why: An object entry starts with its ID.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/18-types/valid/creature-land-played-with-pt
