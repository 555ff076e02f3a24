title: A variation at the top level holds a whole turn
why: The turn inside it does not count in the main line's numbering.
requirements: [variations-close, variation-syntax, turn-numbers]
expect: valid
