title: A rule cause has characters before it
why: The whole token has to have the form, not just its end.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: [1, 5]
twin: format/18-types/valid/creature-resolves-with-types-and-pt
