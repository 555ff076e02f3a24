title: A keyframe repeats an unknown pt
why: A pt that became ? is listed as ?.
requirements: [keyframe-matches-state]
expect: valid
