title: Omits lists an unknown family
why: There are only six families.
requirements: [waiver-tags]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/omits-and-partial-share-no-family
