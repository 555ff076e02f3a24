title: Partial lists its families alphabetically
why: The fixed order puts library before effects.
requirements: [waiver-tags]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/omits-and-partial-share-no-family
