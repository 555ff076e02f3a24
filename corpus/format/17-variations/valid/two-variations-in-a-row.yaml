title: Two variations follow each other
why: The first is closed before the second opens.
requirements: [variations-close, variation-syntax]
expect: valid
