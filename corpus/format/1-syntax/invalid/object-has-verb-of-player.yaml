title: An object has the verb of a player
why: The two lists of verbs are separate.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/18-types/valid/creature-resolves-with-types-and-pt
