title: A copy of a spell resolves before the original
why: A copy created in the stack goes on top.
requirements: [resolves-from-top]
expect: valid
