title: A keyframe has the name that a permanent copied
why: A become-copy line gives the other object's name.
requirements: [keyframe-matches-state]
expect: valid
