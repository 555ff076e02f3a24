title: A land untaps after the keyframe that ends a gap shows it tapped
why: The keyframe replaces the state that the land had before the gap.
requirements: [tap-state]
expect: valid
