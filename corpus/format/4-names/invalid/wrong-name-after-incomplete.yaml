title: An event after an incomplete line has the wrong name
why: A gap in the record does not switch off the check of names.
requirements: [object-names]
expect: invalid
lines: [28]
check: 4
twin: format/3-ids/valid/keyframe-lists-a-card-that-is-then-played
