title: Tokens and copies that enter tapped are tapped at the next keyframe
why: Their new lines set the state as a move line does.
requirements: [keyframe-matches-state]
expect: valid
