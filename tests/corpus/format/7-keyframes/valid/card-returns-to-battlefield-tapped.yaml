title: A card returns to the battlefield tapped
why: A move line gives tapped, types and pt.
requirements: [keyframe-matches-state]
expect: valid
