title: A card is played from its old zone after the keyframe that ends a gap
why: Zones are checked again from the keyframe on, and it put the card in hand.
requirements: [moves-from-current-zone]
expect: invalid
lines: [34]
check: 9
twin: format/9-zones/valid/keyframe-after-a-gap-gives-the-zone
