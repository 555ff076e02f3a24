title: An ability announces too few symbols in a record with partial mana
why: Announcements belong to the costs family, so a waiver of mana does not excuse one.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
cards: [Figure of Destiny, Mountain, Plains]
expect: invalid
lines: [34-47]
twin: 0033/1-announcement/valid/figure-announces-three
