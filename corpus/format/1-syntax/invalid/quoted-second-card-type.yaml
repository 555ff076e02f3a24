title: A second card type is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/18-types/valid/creature-land-played-with-pt
