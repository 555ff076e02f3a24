title: A copy enters attacking an object that has ended
why: An ID in this place has to be live, as a subject has.
requirements: [ids-are-live]
expect: invalid
lines: [39]
check: 3
twin: format/3-ids/valid/copy-enters-attacking-a-planeswalker
