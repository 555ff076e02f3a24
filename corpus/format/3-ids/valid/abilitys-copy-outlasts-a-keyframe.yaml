title: The ID of an ability's copy stays live across a keyframe
why: A copy of an ability is an ability, so a keyframe that leaves it out does not end it.
requirements: [ids-are-live]
expect: valid
