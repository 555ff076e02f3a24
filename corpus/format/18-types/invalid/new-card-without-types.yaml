title: A new card on the battlefield has no types
why: A new card on the battlefield must give the object's types, if only as a question mark.
requirements: [battlefield-types]
expect: invalid
lines: [25]
check: 18
twin: format/18-types/valid/new-card-on-the-battlefield-with-types
