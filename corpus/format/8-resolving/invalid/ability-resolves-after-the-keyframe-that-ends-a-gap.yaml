title: An ability from before a gap resolves after the next keyframe
why: The keyframe ends the gap and empties the stack. The ability's ID is live, but it is not on top.
requirements: [resolves-from-top]
expect: invalid
lines: [35]
check: 8
twin: format/3-ids/valid/ability-outlasts-a-keyframe
