title: The copy of an ability takes two new targets and keeps its X
why: The first target line drops the inherited targets and nothing else, and the second adds to the first.
requirements: [snapshot-matches-stack]
expect: valid
