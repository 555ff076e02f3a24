title: A goad by an ability adds the ability's controller
why: The player comes from the new ability line.
requirements: [keyframe-matches-state]
expect: valid
