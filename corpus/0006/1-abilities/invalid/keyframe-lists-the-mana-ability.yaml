title: A keyframe lists last turn's mana ability as an effect
why: A mana ability is over at once and leaves nothing behind for a keyframe to list.
requirements: [mana-ability-never-resolves]
rules: [605.3b]
expect: invalid
lines: [32]
check: 7
twin: 0006/1-abilities/valid/keyframe-leaves-out-the-mana-ability
