title: Tezzeret's Gambit announces twice before a generic reduction
why: A reduction follows the second line, but it is of plain generic mana, so no symbol was chosen for it.
requirements: [announcements-match-card]
rules: [601.2b]
cards: [Tezzeret's Gambit]
expect: invalid
lines: [31-40]
twin: 0033/1-announcement/valid/announces-once-before-a-generic-reduction
