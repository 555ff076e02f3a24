title: Vexing Puzzlebox's mana ability is put on the stack
why: An effect besides the mana is no reason to stack a mana ability.
requirements: [mana-ability-off-stack]
rules: [605.3b]
report: https://github.com/phase-rs/phase/pull/3244
expect: invalid
lines: [27]
twin: 0006/1-abilities/valid/vexing-puzzlebox-rolls-without-the-stack
