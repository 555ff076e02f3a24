title: A card drawn and identified in one turn stays named
why: The hidden card has been in no keyframe when it gets its name.
requirements: [identify-hidden-only, keyframe-matches-state]
expect: valid
