title: A card goes on top before the first keyframe
why: A plain top is allowed while the library's size is still 0.
requirements: [library-depth]
expect: valid
