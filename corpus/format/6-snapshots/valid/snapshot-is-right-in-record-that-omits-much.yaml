title: A snapshot is right in a record that omits much
why: Omitting the other five families leaves snapshots as they are.
requirements: [snapshot-matches-stack]
expect: valid
