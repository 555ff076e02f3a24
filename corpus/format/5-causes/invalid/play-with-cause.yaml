title: A play line is given a cause
why: A play line takes no cause. Playing a land is the player's own action.
requirements: [cause-form]
expect: invalid
lines: [28]
check: 5
twin: format/15-identify/valid/hidden-card-identified-and-played
