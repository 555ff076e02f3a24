title: A target line is given a cause
why: A target line takes no cause. It is not like choose, which may name a player.
requirements: [cause-form]
expect: invalid
lines: [29]
check: 5
twin: format/5-causes/valid/spell-from-cast-to-graveyard
