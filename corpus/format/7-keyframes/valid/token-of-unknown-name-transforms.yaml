title: A token of unknown name transforms and still has no face
why: An object named ? is never written with a face, so the keyframe shows none.
requirements: [keyframe-matches-state]
expect: valid
