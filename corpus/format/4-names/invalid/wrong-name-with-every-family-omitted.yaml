title: An event has the wrong name though every family is omitted
why: No family waives the check of names.
requirements: [object-names]
expect: invalid
lines: [28]
check: 4
twin: format/3-ids/valid/keyframe-lists-a-card-that-is-then-played
