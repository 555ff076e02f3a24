title: An ability that Time Stop exiles is not in the next keyframe
why: A keyframe lists no ability, even one that has moved to a zone and has not ceased.
requirements: [keyframe-matches-state]
expect: valid
