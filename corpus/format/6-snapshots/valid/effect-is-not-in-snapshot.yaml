title: An effect is not in a snapshot
why: An effect made while a spell waits is in no zone.
requirements: [snapshot-matches-stack]
expect: valid
