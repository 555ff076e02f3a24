title: Firebending mana is lost and added again by the ability that made it
why: This passes check 11 and keeps the mana's source, but an ability that has finished resolving appears to add mana
  a second time.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5', '702.189']
expect: undecided
question: May a writer carry mana that legally outlasts a step by losing it to the empty-pool rule and adding it again
  in the next step, caused by the finished ability that first made it?
