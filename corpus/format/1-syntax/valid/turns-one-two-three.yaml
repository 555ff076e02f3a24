title: Turns count up from 1, with two in a row for one player
why: Only the numbers are checked; the players need not alternate.
requirements: [turn-numbers, section-order, known-players]
expect: valid
