title: A card of unknown name copies a double-faced card and transforms
why: While it has the copied name, it has the faces of that name.
requirements: [face-needs-name, keyframe-matches-state]
expect: valid
