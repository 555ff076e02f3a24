title: A mana ability is written without its kind
why: The kind is what tells a reader that the ability will never resolve from the stack, and it cannot be left out.
requirements: [mana-ability-identified]
rules: ['605.1']
expect: invalid
lines: [27]
check: 1
twin: 0006/1-abilities/valid/forest-is-tapped-for-green
