title: The subject of a target line has ended
why: The object is still on record, but no event may name it.
requirements: [ids-are-live]
expect: invalid
lines: [28]
check: 3
twin: format/6-snapshots/valid/spell-first-seen-on-stack-has-face-of-its-new-line
