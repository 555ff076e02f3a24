title: The subject of an identify line was never introduced
why: Each statement has to look its subject up, and to cope when there is none.
requirements: [ids-are-live]
expect: invalid
lines: [27]
check: 3
twin: format/15-identify/valid/hidden-card-identified-and-played
