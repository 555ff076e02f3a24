title: Restricted mana is unmarked in a stretch marked incomplete
why: A gap explains lines that are missing. This line is there, and lacks its restriction.
requirements: [restriction-recorded]
rules: ['106.6']
expect: undecided
question: Must a line that is written between an incomplete line and the next keyframe follow the decisions?
