title: A library is too short once a gap has ended
why: Depth is checked again after the next keyframe.
requirements: [library-depth]
expect: invalid
lines: [41]
check: 19
twin: format/19-library-depth/valid/depth-follows-keyframe-that-ends-gap
