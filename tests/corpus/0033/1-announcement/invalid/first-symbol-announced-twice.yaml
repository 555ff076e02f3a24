title: Jinnie Fay announces her first symbol twice
why: Both lines name a symbol of the cost, but each symbol needs its own.
requirements: [announcements-match-card]
rules: [601.2b]
cards: ['Jinnie Fay, Jetmir''s Second']
expect: invalid
lines: [33-46]
twin: 0033/1-announcement/valid/two-symbols-in-printed-order
