title: Mystic Gate's mana ability announces {U/B}
why: A mana ability's announcement is compared with its cost although no snapshot ever shows it.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
cards: [Island, Mystic Gate]
expect: invalid
lines: [32-37]
twin: 0033/1-announcement/valid/filter-land-announces
