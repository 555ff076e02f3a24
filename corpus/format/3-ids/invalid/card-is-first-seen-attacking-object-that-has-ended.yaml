title: A card is first seen attacking an object that has ended
why: An ID in this place has to be live, as a subject has.
requirements: [ids-are-live]
expect: invalid
lines: [29]
check: 3
twin: format/3-ids/valid/card-first-seen-attacking-a-planeswalker
