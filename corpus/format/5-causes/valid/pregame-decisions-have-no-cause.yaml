title: Deck lines and a player's own decisions have no cause
why: Rolling, choosing who starts, taking a mulligan, keeping and conceding stand alone. The mulligan's shuffle has a
  cause.
requirements: [cause-form]
expect: valid
