title: A card is exiled with an object that has ended
why: An ID in this place has to be live, as a subject has.
requirements: [ids-are-live]
expect: invalid
lines: [37]
check: 3
twin: format/3-ids/valid/exiled-with-a-live-permanent
