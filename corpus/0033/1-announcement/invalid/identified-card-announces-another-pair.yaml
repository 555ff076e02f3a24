title: The opponent's Rakdos Cackler announces {B/G}
why: A hidden card's printed cost is known from the line that identifies it.
requirements: [announcements-match-card]
rules: [601.2b]
cards: [Rakdos Cackler]
expect: invalid
lines: [31-37]
twin: 0033/1-announcement/valid/identified-card-announces
