title: A face-down creature is identified while it is a copy
why: The public validator rejects it for having a name, though that name is not its own.
requirements: [identify-hidden-only]
expect: undecided
question: Does a copied name count as a name for check 15?
