title: A mana ability has neither a text nor a question mark
why: The only string after the source's ID is the source's name, so the text is missing.
requirements: [mana-ability-identified]
rules: ['605.1']
expect: invalid
lines: [27]
check: 1
twin: 0006/1-abilities/valid/forest-is-tapped-for-green
