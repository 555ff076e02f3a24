title: A spell of unknown name that resolves into exile is on no adventure
why: It has neither a face nor a second name, and two missing names do not make a match.
requirements: [keyframe-matches-state]
expect: valid
