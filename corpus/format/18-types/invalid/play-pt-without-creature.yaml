title: A play line has a pt and no creature type
why: A play line may give a pt only when its types include creature or are unknown.
requirements: [battlefield-types]
expect: invalid
lines: [27]
check: 18
twin: format/3-ids/valid/keyframe-lists-a-card-that-is-then-played
