title: A draw leaves the library too short
why: The size that counts is the replayed one, not the keyframe's.
requirements: [library-depth]
expect: invalid
lines: [37]
check: 19
twin: format/19-library-depth/valid/depth-counts-cards-left-after-draw
