title: Squandered Resources' ability resolves from the stack
why: Its effect is one sentence that adds mana, although it has no tap symbol and no mana symbol.
requirements: [mana-ability-kind]
rules: [605.1a]
cards: [Forest, Squandered Resources]
report: https://github.com/magefree/mage/issues/3259
expect: invalid
lines: [29]
twin: 0006/1-abilities/valid/squandered-resources-skips-the-stack
