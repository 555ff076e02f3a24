title: An ability outlives a keyframe
why: The keyframe takes the ability off the stack without ending it, so a late cease line may name it.
requirements: [keyframe-matches-state, ids-are-live]
expect: valid
