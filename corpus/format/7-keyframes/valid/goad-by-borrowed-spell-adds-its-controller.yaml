title: Goad by a borrowed spell adds its controller
why: The cause's controller counts, not its owner.
requirements: [keyframe-matches-state]
expect: valid
