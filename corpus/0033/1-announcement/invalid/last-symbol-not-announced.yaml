title: Jinnie Fay announces only her first symbol
why: Once one symbol is announced, all must be.
requirements: [announcements-match-card]
rules: [601.2b]
cards: ['Jinnie Fay, Jetmir''s Second']
expect: invalid
lines: [33-45]
twin: 0033/1-announcement/valid/two-symbols-in-printed-order
