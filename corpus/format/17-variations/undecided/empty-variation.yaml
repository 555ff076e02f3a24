title: A variation has no lines
why: Nothing says how many lines a variation needs.
requirements: [variations-close, variation-syntax]
expect: undecided
question: May a closing bracket directly follow its opening bracket?
