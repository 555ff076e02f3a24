title: Goad by a spell adds its controller
why: The goading player is worked out from the cause.
requirements: [keyframe-matches-state]
expect: valid
