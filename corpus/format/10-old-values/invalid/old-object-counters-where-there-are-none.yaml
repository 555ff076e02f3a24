title: An object's old count is above 0 for a counter that it lacks
why: The card has no time counters yet, so the count starts from 0.
requirements: [old-values-match]
expect: invalid
lines: [30]
check: 10
twin: format/5-causes/valid/special-action-has-no-cause
