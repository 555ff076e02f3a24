title: A face-down copy is listed in a keyframe, dies, and keeps the copied name
why: The public validator accepts it, though leaving the battlefield ends a copied name.
requirements: [object-names]
expect: undecided
question: When a keyframe lists a hidden card under a name that it copied, does that become its own name?
