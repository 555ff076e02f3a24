title: A keyframe's effect entry is an ID that was never introduced
why: A keyframe can list only effects that a new line has introduced, even after a gap.
requirements: [ids-are-live]
expect: invalid
lines: [28]
check: 3
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
