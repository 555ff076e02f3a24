title: Mana kept by Upwelling stays in the pool across steps
why: The game is legal and the record says just what happened, but check 11 rejects any mana at a step line.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: undecided
question: How is mana recorded that legally stays in a pool as a step ends (Upwelling, Omnath, firebending), given that
  check 11 requires empty pools at every step line?
