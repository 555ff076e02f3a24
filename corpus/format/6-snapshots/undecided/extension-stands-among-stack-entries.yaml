title: An extension stands among stack entries
why: An extension may stand at any level, but the public validator reports a wrong snapshot here.
requirements: [snapshot-matches-stack]
expect: undecided
question: May an extension stand between two entries of a stack snapshot, and is the snapshot then compared as if it were
  not there?
