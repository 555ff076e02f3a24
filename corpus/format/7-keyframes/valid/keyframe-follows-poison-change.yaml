title: A keyframe follows a poison change
why: The poison line sets the count.
requirements: [keyframe-matches-state]
expect: valid
