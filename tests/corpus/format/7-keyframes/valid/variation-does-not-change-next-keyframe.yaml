title: A variation does not change the next keyframe
why: What happens in a variation is not replayed.
requirements: [keyframe-matches-state]
expect: valid
