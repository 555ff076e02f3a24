title: A mana ability has a resolve line
why: A resolve line is for the top of the stack, and a mana ability was never there.
requirements: [mana-ability-never-resolves]
rules: [605.3b]
expect: invalid
lines: [30]
check: 8
twin: 0006/1-abilities/valid/forest-is-tapped-for-green
