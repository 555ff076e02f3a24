title: A land last seen in the graveyard is played from hand after an incomplete line
why: The card may have returned to hand in the gap.
requirements: [moves-from-current-zone]
expect: valid
