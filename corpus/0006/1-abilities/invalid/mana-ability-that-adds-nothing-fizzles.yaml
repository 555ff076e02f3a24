title: A mana ability that adds nothing has a fizzle line
why: Only the top of the stack can fizzle. A mana ability that makes no mana simply has no add line.
requirements: [mana-ability-never-resolves]
rules: [605.3b]
expect: invalid
lines: [29]
check: 8
twin: 0006/1-abilities/valid/gaeas-cradle-adds-nothing
