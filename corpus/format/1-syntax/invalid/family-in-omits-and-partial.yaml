title: A family is in both Omits and Partial
why: A family cannot be both absent and partly recorded. The fault is on Partial.
requirements: [waiver-tags]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/omits-and-partial-share-no-family
