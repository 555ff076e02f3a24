title: A first half that resolves into exile is on no adventure
why: The face that was up is not the second one.
requirements: [keyframe-matches-state]
expect: valid
