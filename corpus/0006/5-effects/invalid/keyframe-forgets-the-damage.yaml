title: The next keyframe gives back the life lost to Elves of Deep Shadow
why: Life lost to a mana ability changes the state like any other, and the keyframe must show it.
requirements: [mana-effect-changes-state]
rules: ['119.3']
expect: invalid
lines: [35]
check: 7
twin: 0006/5-effects/valid/damage-lasts-into-the-next-keyframe
