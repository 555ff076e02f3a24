title: A mana ability adds its mana in the next turn
why: The ability's ID outlives the keyframe, but its window does not.
requirements: [mana-ability-immediate]
rules: [605.3b]
expect: invalid
lines: [27, 29, 35]
also: [add-matches-text]
twin: 0006/1-abilities/valid/keyframe-leaves-out-the-mana-ability
