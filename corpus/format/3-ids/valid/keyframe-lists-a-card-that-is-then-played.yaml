title: A card that a keyframe lists stays live
why: An object that was introduced in a gap lasts beyond the next keyframe when that keyframe lists it.
requirements: [ids-are-live]
expect: valid
