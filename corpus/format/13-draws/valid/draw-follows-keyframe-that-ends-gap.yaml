title: A draw follows the keyframe that ends a gap
why: The keyframe's positions replace those from before the gap.
requirements: [draws-take-top-card]
expect: valid
