title: A snapshot repeats two modes in order
why: Each choose line appends to the list.
requirements: [snapshot-matches-stack]
expect: valid
