title: A card goes second before the first keyframe
why: Until the first keyframe a library holds no cards.
requirements: [library-depth]
expect: invalid
lines: [17]
check: 19
twin: format/19-library-depth/valid/card-goes-on-top-before-first-keyframe
