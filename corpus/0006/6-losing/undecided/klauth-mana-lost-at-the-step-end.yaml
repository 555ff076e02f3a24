title: Klauth's mana is lost as the step ends, against its text
why: An engine dropped mana that should have lasted the turn. Yet this is the record that check 11 asks for, and it would
  reject the right game.
requirements: [unspent-mana-is-lost, lose-cause]
rules: ['106.4', '500.5']
report: https://github.com/phase-rs/phase/pull/1613
expect: undecided
question: Is it a fault to record mana as lost to the empty-pool rule when the text of the ability that added it says
  that it is not lost as steps end?
