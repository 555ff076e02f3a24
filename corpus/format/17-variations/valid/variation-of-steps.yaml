title: A variation stands among the steps of a turn
why: Its lines are steps, with their own events below them.
requirements: [variations-close, variation-syntax, nesting]
expect: valid
