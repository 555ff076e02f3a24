title: The subject of a reveal line was never introduced
why: Each statement has to look its subject up, and to cope when there is none.
requirements: [ids-are-live]
expect: invalid
lines: [21]
check: 3
twin: format/7-keyframes/valid/card-revealed-from-another-outside-zone-is-unlisted
