title: Depth follows the keyframe that ends a gap
why: The keyframe's library size replaces the one from before the gap.
requirements: [library-depth]
expect: valid
