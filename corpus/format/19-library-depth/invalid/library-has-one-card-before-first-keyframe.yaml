title: Before the first keyframe, a card goes second in a library that one card has entered
why: The size starts at exactly 0, so the library holds one other card.
requirements: [library-depth]
expect: invalid
lines: [20]
check: 19
twin: format/19-library-depth/valid/library-grows-from-nothing-before-first-keyframe
