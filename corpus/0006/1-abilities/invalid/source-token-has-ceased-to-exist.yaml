title: A mana ability's source is a Treasure that is already gone
why: The first Treasure's ID ended when it ceased to exist, so it cannot be the source of a later ability.
requirements: [mana-ability-identified]
rules: ['605.1']
expect: invalid
lines: [33]
check: 3
twin: 0006/1-abilities/valid/treasure-tokens-are-sources
