title: A special line stops after the word special
why: The line needs a word next.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/5-causes/valid/special-action-has-no-cause
