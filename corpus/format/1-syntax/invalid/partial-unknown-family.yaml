title: Partial lists an unknown family
why: Partial is checked as Omits is.
requirements: [waiver-tags]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/omits-and-partial-share-no-family
