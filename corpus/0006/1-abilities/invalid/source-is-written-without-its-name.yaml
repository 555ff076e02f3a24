title: A mana ability leaves out its source's name
why: The question mark stands for the text. The Forest has a known name, which must follow its ID.
requirements: [mana-ability-identified]
rules: ['605.1']
expect: invalid
lines: [27]
check: 4
twin: 0006/1-abilities/valid/mana-ability-text-is-unknown
