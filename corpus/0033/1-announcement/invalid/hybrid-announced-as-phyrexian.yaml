title: Dryad Militant announces {G/W/P}
why: The colours and the payment agree, but the printed symbol is not Phyrexian.
requirements: [announcements-match-card]
rules: [601.2b]
cards: [Dryad Militant]
expect: invalid
lines: [29-35]
twin: 0033/1-announcement/valid/militant-announces-green
