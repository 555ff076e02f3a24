title: An attacked object has ended
why: An ID in this place has to be live, as a subject has.
requirements: [ids-are-live]
expect: invalid
lines: [30]
check: 3
twin: format/3-ids/valid/token-enters-attacking-a-planeswalker
