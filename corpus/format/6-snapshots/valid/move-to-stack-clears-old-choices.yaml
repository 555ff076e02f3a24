title: A move to the stack clears old choices
why: A move line that puts a card on the stack clears its list, as a cast line does.
requirements: [snapshot-matches-stack]
expect: valid
