title: A keyframe lists an effect that has ceased
why: An ended effect is not live.
requirements: [keyframe-matches-state]
expect: invalid
lines: [35]
check: 7
twin: format/7-keyframes/valid/effect-that-has-ceased-is-not-listed
