title: Elves of Deep Shadow has no damage line by the time the step ends
why: The damage is owed whether or not the mana is spent, and the next step line closes the ability's window.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
cards: [Elves of Deep Shadow]
expect: invalid
lines: [27-32]
twin: 0006/5-effects/valid/damage-lasts-into-the-next-keyframe
