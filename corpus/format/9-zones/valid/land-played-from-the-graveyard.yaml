title: A land is played from the graveyard that it is in
why: A play line may name any zone, so long as the card is there.
requirements: [moves-from-current-zone]
expect: valid
