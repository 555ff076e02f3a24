title: Wild Growth's mana ability is created on the stack
why: Unlike other triggers, a triggered mana ability does not wait on the stack.
requirements: [mana-ability-off-stack]
rules: [605.4a]
expect: invalid
lines: [32]
twin: 0006/1-abilities/valid/wild-growth-triggers-off-the-stack
