title: Desist announces the symbol of Cease
why: The face that is cast gives the cost.
requirements: [announcements-match-card]
rules: [601.2b]
cards: [Cease // Desist]
expect: invalid
lines: [37-56]
twin: 0033/1-announcement/valid/second-face-announces-its-own
