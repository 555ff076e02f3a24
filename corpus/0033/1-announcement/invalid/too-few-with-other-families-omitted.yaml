title: A spell announces too few symbols with every family but costs waived
why: Only the costs family excuses a missing announcement.
requirements: [announcements-match-card]
rules: [601.2b]
cards: ['Jinnie Fay, Jetmir''s Second']
expect: invalid
lines: [35-47]
twin: 0033/1-announcement/valid/two-symbols-in-printed-order
