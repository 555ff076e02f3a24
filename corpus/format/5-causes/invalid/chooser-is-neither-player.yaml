title: A choice is made by a name that differs from a player's in case
why: The player on a choose line must be one of the two, spelled exactly as in the tags.
requirements: [cause-exists]
expect: invalid
lines: [31]
check: 5
twin: format/5-causes/valid/choice-made-by-the-opponent
