title: A goad by a rule adds nobody
why: A rule has no controller.
requirements: [keyframe-matches-state]
expect: valid
