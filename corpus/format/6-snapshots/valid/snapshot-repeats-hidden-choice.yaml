title: A snapshot repeats a hidden choice
why: A choice whose value the record does not know still has its place in the list.
requirements: [snapshot-matches-stack]
expect: valid
