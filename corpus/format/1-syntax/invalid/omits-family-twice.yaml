title: Omits lists mana twice
why: Each family appears once.
requirements: [waiver-tags]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/omits-and-partial-share-no-family
