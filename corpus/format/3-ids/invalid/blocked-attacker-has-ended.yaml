title: A blocked attacker has ended
why: An ID in this place has to be live, as a subject has.
requirements: [ids-are-live]
expect: invalid
lines: [35]
check: 3
twin: format/5-causes/valid/attack-and-block-have-no-cause
