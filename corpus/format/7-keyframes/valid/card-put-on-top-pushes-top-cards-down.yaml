title: A card put on top pushes the top cards down
why: It is top 1, cards counted from the bottom stay, and the library grows by one.
requirements: [keyframe-matches-state]
expect: valid
