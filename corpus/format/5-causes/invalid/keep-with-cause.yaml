title: A keep line is given a cause
why: A keep line takes no cause. Keeping a hand is the player's own decision.
requirements: [cause-form]
expect: invalid
lines: [25]
check: 5
twin: format/5-causes/valid/pregame-decisions-have-no-cause
