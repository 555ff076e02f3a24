title: A cause that was never introduced follows an incomplete line
why: A gap in the record does not excuse a cause that no line introduced.
requirements: [cause-exists]
expect: invalid
lines: [38]
check: 5
twin: format/5-causes/valid/spell-from-cast-to-graveyard
