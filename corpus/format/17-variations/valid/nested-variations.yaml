title: One variation stands inside another
why: Each closing bracket closes the variation at its own level.
requirements: [variations-close, variation-syntax]
expect: valid
