title: An ability with no zone is not in a snapshot
why: An ability created without in stack is in no zone.
requirements: [snapshot-matches-stack]
expect: valid
