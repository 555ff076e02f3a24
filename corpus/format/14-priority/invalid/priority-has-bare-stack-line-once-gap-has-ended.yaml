title: Priority has a bare stack line once a gap has ended
why: The check applies again after the next keyframe.
requirements: [priority-shows-stack]
expect: invalid
lines: [39]
check: 14
twin: format/14-priority/valid/priority-after-keyframe-ignores-lost-ability
