title: A draw is free when the top card is unknown
why: Known cards at top 2 and bottom 1 say nothing about the top card.
requirements: [draws-take-top-card]
expect: valid
