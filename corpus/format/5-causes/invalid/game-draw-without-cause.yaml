title: A game-draw line is written without its cause
why: A game-draw line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [35]
check: 5
twin: format/5-causes/valid/draw-by-state-based-action
