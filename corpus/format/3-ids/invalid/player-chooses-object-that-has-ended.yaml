title: A player chooses an object that has ended
why: An ID in this place has to be live, as a subject has.
requirements: [ids-are-live]
expect: invalid
lines: [34]
check: 3
twin: format/5-causes/valid/player-chooses-for-a-spell
