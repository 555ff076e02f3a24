title: A keyframe guesses who goaded
why: No player is listed whom the replay did not add.
requirements: [keyframe-matches-state]
expect: invalid
lines: [29]
check: 7
twin: format/7-keyframes/valid/goad-by-unknown-cause-adds-nobody
