title: An old pt is a question mark for a creature whose pt is known
why: An unknown old pt always passes.
requirements: [old-values-match]
expect: valid
