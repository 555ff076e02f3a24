title: A choice on a copy keeps the inherited target
why: A choose line appends to the copy's own list, and only a target line drops anything.
requirements: [snapshot-matches-stack]
expect: valid
