title: A mana ability is written without an instance ID
why: Staying off the stack does not excuse an ability from having an ID; without one nothing can name it as a cause.
requirements: [mana-ability-identified]
rules: ['605.1', '106.3']
expect: invalid
lines: [27]
check: 1
twin: 0006/1-abilities/valid/forest-is-tapped-for-green
