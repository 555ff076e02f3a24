title: A tag value holds U+0000
why: This is the lowest forbidden character, and tags are not exempt.
requirements: [no-control-characters]
invisible: [control]
expect: invalid
lines: [3]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
