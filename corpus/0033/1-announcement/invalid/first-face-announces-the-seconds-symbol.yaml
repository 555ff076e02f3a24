title: Cease announces the symbol of Desist
why: A symbol on the other half of the card is not part of this spell's cost.
requirements: [announcements-match-card]
rules: [601.2b]
cards: [Cease // Desist]
expect: invalid
lines: [31-41]
twin: 0033/1-announcement/valid/first-face-announces-its-own
