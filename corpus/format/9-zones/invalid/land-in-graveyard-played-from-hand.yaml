title: A land in the graveyard is played from hand
why: A play line names the zone that the card is in.
requirements: [moves-from-current-zone]
expect: invalid
lines: [29]
check: 9
twin: format/9-zones/valid/land-played-from-the-graveyard
