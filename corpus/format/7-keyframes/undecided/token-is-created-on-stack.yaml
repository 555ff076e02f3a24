title: A token is created on the stack
why: No card creates a token there, and the public validator does not put it on its stack.
requirements: [keyframe-matches-state]
expect: undecided
question: May a token be created in the stack zone, and is it then on the stack?
