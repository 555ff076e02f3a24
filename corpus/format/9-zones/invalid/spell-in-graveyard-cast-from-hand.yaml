title: A spell that has gone to the graveyard is cast from hand again
why: A cast line names the zone that the card is in now.
requirements: [moves-from-current-zone]
expect: invalid
lines: [31]
check: 9
twin: format/9-zones/valid/spell-cast-again-from-the-graveyard
