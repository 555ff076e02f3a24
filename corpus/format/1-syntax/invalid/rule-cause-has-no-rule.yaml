title: A rule cause has no rule
why: The prefix alone is no cause.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: [1, 5]
twin: format/18-types/valid/creature-resolves-with-types-and-pt
