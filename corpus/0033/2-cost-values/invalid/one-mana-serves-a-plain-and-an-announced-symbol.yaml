title: Rigo announces {W} twice and is paid {W}{W}{G}
why: There is white mana for the announcements, or for the plain {W} and one of them, but not for all three.
requirements: [announced-colors-paid]
rules: [107.4e, 601.2h]
cards: [Forest, Plains, 'Rigo, Streetwise Mentor']
expect: invalid
lines: [33-46]
twin: 0033/2-cost-values/valid/plain-symbol-has-its-own-mana
