title: A card moves from the zone that the keyframe after a gap gave it
why: The keyframe replaces the zone that the card had before the gap.
requirements: [moves-from-current-zone]
expect: valid
