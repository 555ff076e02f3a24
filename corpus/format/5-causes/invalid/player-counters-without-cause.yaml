title: A player's counters line is written without its cause
why: A player's counters line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [35]
check: 5
twin: format/5-causes/valid/search-shuffle-and-energy
