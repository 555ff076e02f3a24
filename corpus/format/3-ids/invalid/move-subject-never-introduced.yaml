title: The subject of a move line was never introduced
why: Each statement has to look its subject up, and to cope when there is none.
requirements: [ids-are-live]
expect: invalid
lines: [17]
check: 3
twin: format/19-library-depth/valid/card-goes-on-top-before-first-keyframe
