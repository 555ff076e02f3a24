title: A spell announces one foreign symbol in a record with partial costs
why: A short list is excused only when its symbols are in the printed cost.
requirements: [announcements-match-card]
rules: [601.2b]
cards: ['Jinnie Fay, Jetmir''s Second']
expect: invalid
lines: [34-46]
twin: 0033/1-announcement/valid/second-symbol-with-partial-costs
