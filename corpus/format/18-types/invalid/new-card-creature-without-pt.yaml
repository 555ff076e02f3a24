title: A new card on the battlefield has the creature type and no pt
why: A new card on the battlefield must give a pt when its types include creature.
requirements: [battlefield-types]
expect: invalid
lines: [25]
check: 18
twin: format/18-types/valid/new-card-on-the-battlefield-with-types
