title: The first keyframe is not compared
why: It sets life and library sizes that no line gave, and the second is compared with it.
requirements: [keyframe-matches-state]
expect: valid
