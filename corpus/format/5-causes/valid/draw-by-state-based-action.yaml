title: A drawn game is caused by a rule
why: A game-draw line has no subject, but it has a cause.
requirements: [cause-form]
expect: valid
