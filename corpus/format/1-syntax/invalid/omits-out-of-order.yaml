title: Omits lists priority before mana
why: Families keep their fixed order.
requirements: [waiver-tags]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/omits-and-partial-share-no-family
