title: A permanent has the copied name until it leaves the battlefield
why: The move line still has the copied name. In the graveyard the card has its own again.
requirements: [object-names]
expect: valid
