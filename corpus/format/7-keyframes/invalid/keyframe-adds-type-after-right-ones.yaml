title: A keyframe adds a type after the right ones
why: The replayed types being a prefix of the listed ones is not enough.
requirements: [keyframe-matches-state]
expect: invalid
lines: [38]
check: 7
twin: format/10-old-values/valid/permanent-of-two-types-changes-one-of-them
