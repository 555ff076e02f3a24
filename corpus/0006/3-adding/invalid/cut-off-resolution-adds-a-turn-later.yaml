title: Deathrite Shaman's ability adds mana a turn after a gap cut off its resolution
why: No line shows the ability ceasing, but the stack is empty at a keyframe, so it is no longer resolving.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [54-56]
twin: 0006/3-adding/valid/forest-adds-after-a-resolution-is-cut-off
