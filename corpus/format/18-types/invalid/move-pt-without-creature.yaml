title: A move to the battlefield has a pt and no creature type
why: A move to the battlefield may give a pt only when its types include creature or are unknown.
requirements: [battlefield-types]
expect: invalid
lines: [32]
check: 18
twin: format/3-ids/valid/exiled-with-a-live-permanent
