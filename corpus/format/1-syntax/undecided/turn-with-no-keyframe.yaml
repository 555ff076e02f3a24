title: A turn starts with a step and has no keyframe
why: Writers start each turn with a keyframe, but the public validator does not require one.
requirements: [nesting]
expect: undecided
question: Must every turn start with a keyframe, and if so, which check reports one that does not?
