title: A Forest's mana ability is created on the stack
why: Every numbered check passes, but an activated mana ability never uses the stack.
requirements: [mana-ability-off-stack]
rules: [605.3b]
expect: invalid
lines: [27]
twin: 0006/1-abilities/valid/forest-is-tapped-for-green
