title: Jinnie Fay announces her symbols in reverse order
why: The right symbols with the right payments must also follow the order of the cost.
requirements: [announcements-match-card]
rules: [601.2b]
cards: ['Jinnie Fay, Jetmir''s Second']
expect: invalid
lines: [33-46]
twin: 0033/1-announcement/valid/two-symbols-in-printed-order
