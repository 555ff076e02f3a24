title: A face-down copy is listed in a keyframe, dies, and is identified
why: The public validator rejects it, though it accepts the same play with no keyframe between.
requirements: [identify-hidden-only]
expect: undecided
question: May a hidden card be identified once it has lost a copied name that a keyframe listed?
