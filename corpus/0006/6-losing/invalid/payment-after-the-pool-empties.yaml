title: The surplus is lost before the spell is paid for
why: The pool empties all at once as the step ends, so nothing can be paid from it afterwards.
requirements: [lose-at-step-end]
rules: ['500.5', 703.4q]
expect: invalid
lines: [39, 40]
twin: 0006/6-losing/valid/leftover-of-one-ability-is-lost
