title: Priority shows the stack once a gap has ended
why: After the keyframe, a new spell is shown as usual.
requirements: [priority-shows-stack]
expect: valid
