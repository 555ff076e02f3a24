title: The subject of an attack line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [28]
check: 3
twin: format/10-old-values/valid/poison-adds-to-the-keyframe-count
