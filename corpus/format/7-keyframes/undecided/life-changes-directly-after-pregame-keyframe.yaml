title: Life changes directly after the pregame keyframe
why: The public validator checks this line before it takes up the keyframe, and so compares the old total with 0.
requirements: [keyframe-matches-state]
expect: undecided
question: Does a keyframe become the state before the very next statement is checked, so that life 20 -> 19 may directly
  follow a first keyframe that lists 20 life?
