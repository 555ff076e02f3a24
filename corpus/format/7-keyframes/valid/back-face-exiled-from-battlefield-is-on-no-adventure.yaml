title: A back face exiled from the battlefield is on no adventure
why: The face, the destination and the cause are those of an adventure, but the card does not come from the stack.
requirements: [keyframe-matches-state]
expect: valid
