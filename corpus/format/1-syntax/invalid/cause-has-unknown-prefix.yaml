title: A cause has an unknown prefix
why: The prefixes are cost, rule and source.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: [1, 5]
twin: format/18-types/valid/creature-resolves-with-types-and-pt
