title: A card entering at no stated place blurs the rest
why: Every position in that library becomes unknown, and none in the other.
requirements: [keyframe-matches-state]
expect: valid
