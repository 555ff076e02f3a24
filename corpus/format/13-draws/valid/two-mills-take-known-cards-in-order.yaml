title: Two mills take the known cards in order
why: Once the top card has gone, the second is the top.
requirements: [draws-take-top-card]
expect: valid
