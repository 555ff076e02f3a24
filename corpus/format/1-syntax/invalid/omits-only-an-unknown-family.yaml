title: Omits holds one capitalized word
why: Family names are lowercase, and a single word is checked too.
requirements: [waiver-tags]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/omits-and-partial-share-no-family
