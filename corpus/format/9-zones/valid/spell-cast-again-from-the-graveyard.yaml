title: A spell is cast from hand and then from the graveyard
why: Each line starts from the zone where the previous one left the card.
requirements: [moves-from-current-zone]
expect: valid
