title: A keyframe stands under a step
why: A keyframe belongs to the pregame or directly to a turn.
requirements: [nesting]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
