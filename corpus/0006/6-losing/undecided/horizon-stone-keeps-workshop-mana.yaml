title: Horizon Stone keeps Mishra's Workshop's mana, still restricted
why: 'The engine in the report was right: all three mana stay and keep their restriction. Check 11 rejects the plain record
  of that game.'
requirements: [unspent-mana-is-lost]
rules: ['106.4', '106.6', '500.5']
report: https://github.com/Card-Forge/forge/issues/4254
expect: undecided
question: When Horizon Stone keeps restricted mana from one step to the next, how does a record show that nothing was
  lost and that the restriction still holds?
