title: A spell announces in reverse order in a record with partial costs
why: The waiver excuses gaps in the announcements, not their order.
requirements: [announcements-match-card]
rules: [601.2b]
cards: ['Jinnie Fay, Jetmir''s Second']
expect: invalid
lines: [34-47]
twin: 0033/1-announcement/valid/second-symbol-with-partial-costs
