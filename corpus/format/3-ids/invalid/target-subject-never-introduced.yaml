title: The subject of a target line was never introduced
why: Each statement has to look its subject up, and to cope when there is none.
requirements: [ids-are-live]
expect: invalid
lines: [27]
check: 3
twin: format/6-snapshots/valid/spell-first-seen-on-stack-has-face-of-its-new-line
