title: An ability announces a foreign symbol in a record with partial costs
why: The waiver lets announcements be missing, but those that are written must come from the cost.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
cards: [Figure of Destiny, Mountain, Plains]
expect: invalid
lines: [34-47]
twin: 0033/1-announcement/valid/figure-too-few-with-partial-costs
