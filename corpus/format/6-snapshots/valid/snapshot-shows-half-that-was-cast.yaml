title: A snapshot shows the half that was cast
why: A spell takes its face from the cast line.
requirements: [snapshot-matches-stack]
expect: valid
