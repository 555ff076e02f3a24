title: An untracked library card leaves the size alone
why: Ending an ID is not a move, so the size and the other positions stay.
requirements: [keyframe-matches-state]
expect: valid
