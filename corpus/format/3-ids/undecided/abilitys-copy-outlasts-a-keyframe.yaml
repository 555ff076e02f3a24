title: The ID of an ability's copy is used after a keyframe
why: A keyframe ends no ability that it leaves out, but the public validator ends an ability's copy.
requirements: [ids-are-live]
expect: undecided
question: Does a keyframe end a copy of an ability, or does the copy stay live as an ability does?
