title: A rule cause has characters after it
why: The whole token has to have the form, not just its start.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: [1, 5]
twin: format/18-types/valid/creature-resolves-with-types-and-pt
