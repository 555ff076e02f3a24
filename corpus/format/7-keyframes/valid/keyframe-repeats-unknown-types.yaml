title: A keyframe repeats unknown types
why: Types that became ? are listed as ?, and the cleared pt is left out.
requirements: [keyframe-matches-state]
expect: valid
