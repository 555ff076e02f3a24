title: The Mtgr tag is missing
why: A game that starts as a PGN game does lacks its first tag.
requirements: [tag-order]
expect: invalid
lines: [1]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
