title: A sideboard entry is given a cause
why: A sideboard entry takes no cause. It lists cards and is not an event.
requirements: [cause-form]
expect: invalid
lines: [17]
check: [5, 1]
twin: format/5-causes/valid/pregame-decisions-have-no-cause
