title: A mana ability is put on the stack and the snapshot agrees
why: A snapshot that matches does not make it right to put the ability there.
requirements: [mana-ability-off-stack]
rules: [605.3b]
expect: invalid
lines: [31, 36-37]
twin: 0006/1-abilities/valid/snapshot-leaves-out-the-mana-ability
