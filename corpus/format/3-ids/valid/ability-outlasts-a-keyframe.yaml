title: An ability's ID stays live across a keyframe
why: Keyframes never list abilities and do not end them, so a late cease line still names a live ID.
requirements: [ids-are-live, resolves-from-top]
expect: valid
