title: A keyframe ends a spell left on the stack
why: The unlisted spell ends and the stack is emptied, so the next keyframe agrees.
requirements: [keyframe-matches-state]
expect: valid
