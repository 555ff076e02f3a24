title: The Player2 tag is missing
why: A game that does not name both players cannot be replayed, and is reported where the tag should stand.
requirements: [tag-order]
expect: invalid
lines: [7]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
