title: A closing bracket has no open variation
why: The file is faulty, but the public validator reports check 1 where check 17 might be expected.
requirements: [variations-close, variation-syntax]
expect: undecided
question: Is a closing bracket with no open variation a fault under check 1 or under check 17?
