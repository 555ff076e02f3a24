title: An effect ceases after a keyframe left it out
why: With effects recorded only in part a keyframe may leave one out, but that still ends its ID.
requirements: [ids-are-live]
expect: invalid
lines: [30]
check: 3
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
