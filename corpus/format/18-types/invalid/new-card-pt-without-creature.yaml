title: A new card on the battlefield has a pt and no creature type
why: A new card on the battlefield may give a pt only when its types include creature or are unknown.
requirements: [battlefield-types]
expect: invalid
lines: [25]
check: 18
twin: format/18-types/valid/new-card-on-the-battlefield-with-types
