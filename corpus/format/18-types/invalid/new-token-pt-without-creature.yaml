title: A new token on the battlefield has a pt and no creature type
why: A new token on the battlefield may give a pt only when its types include creature or are unknown.
requirements: [battlefield-types]
expect: invalid
lines: [30]
check: 18
twin: format/5-causes/valid/token-made-by-a-spell
