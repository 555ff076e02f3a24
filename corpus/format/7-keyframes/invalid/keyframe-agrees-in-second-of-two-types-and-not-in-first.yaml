title: A keyframe agrees in the second of two types and not in the first
why: Every type has to agree, not just one.
requirements: [keyframe-matches-state]
expect: invalid
lines: [38]
check: 7
twin: format/10-old-values/valid/permanent-of-two-types-changes-one-of-them
