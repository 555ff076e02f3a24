title: A keyframe lists a copy on the battlefield
why: A new copy has its own name, and the face, types and pt of its line.
requirements: [keyframe-matches-state]
expect: valid
