title: Vexing Puzzlebox's ability is recorded as activated
why: A die roll is no target and moves no card, so it leaves this a mana ability.
requirements: [mana-ability-kind]
rules: [605.1a]
cards: [Vexing Puzzlebox]
report: https://github.com/phase-rs/phase/pull/3244
expect: invalid
lines: [27-34]
twin: 0006/1-abilities/valid/vexing-puzzlebox-rolls-without-the-stack
