title: Depth counts a card put back earlier
why: A library of one has room for top 2 once another card has entered it.
requirements: [library-depth]
expect: valid
