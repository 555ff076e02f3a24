title: A countered ability ceases below the top
why: A cease line takes out that ability, wherever it is in the stack.
requirements: [snapshot-matches-stack]
expect: valid
