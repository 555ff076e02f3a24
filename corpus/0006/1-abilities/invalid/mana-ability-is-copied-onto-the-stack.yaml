title: A mana ability is copied onto the stack
why: A copy has its original's kind, so this creates a mana ability on the stack.
requirements: [mana-ability-off-stack]
rules: [605.3b]
expect: invalid
lines: [41]
twin: 0006/1-abilities/valid/bracers-copy-the-ability-on-the-stack
