title: Figure of Destiny's second ability announces two of its three symbols
why: Equal symbols are still announced one by one.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
cards: [Figure of Destiny, Mountain, Plains]
expect: invalid
lines: [33-46]
twin: 0033/1-announcement/valid/figure-announces-three
