title: Figure of Destiny's ability announces {R/G} as its last symbol
why: The count and the mana are right, but the cost has no such symbol.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
cards: [Figure of Destiny, Mountain, Plains]
expect: invalid
lines: [33-47]
twin: 0033/1-announcement/valid/figure-announces-three
