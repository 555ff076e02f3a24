title: A named card is identified after an incomplete line
why: A gap in the record does not switch off the check of identify lines.
requirements: [identify-hidden-only]
expect: invalid
lines: [28]
check: 15
twin: format/3-ids/valid/keyframe-lists-a-card-that-is-then-played
