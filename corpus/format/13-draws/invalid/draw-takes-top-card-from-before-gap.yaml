title: A draw takes the top card from before a gap
why: Draws are checked again after the next keyframe, against its positions.
requirements: [draws-take-top-card]
expect: invalid
lines: [37]
check: 13
twin: format/13-draws/valid/draw-follows-keyframe-that-ends-gap
