title: Priority has no snapshot once a gap has ended
why: A gap excuses a missing snapshot only up to the next keyframe.
requirements: [priority-shows-stack]
expect: invalid
lines: [37]
check: 14
twin: format/14-priority/valid/priority-shows-stack-once-gap-has-ended
