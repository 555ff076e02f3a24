title: The opponent's top card does not bind a draw
why: Only the library that the card leaves is looked at.
requirements: [draws-take-top-card]
expect: valid
