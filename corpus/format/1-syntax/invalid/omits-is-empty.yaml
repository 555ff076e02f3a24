title: Omits is empty
why: The tag lists at least one family.
requirements: [waiver-tags]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/omits-and-partial-share-no-family
