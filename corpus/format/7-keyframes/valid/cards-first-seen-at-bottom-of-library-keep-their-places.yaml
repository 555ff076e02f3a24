title: Cards first seen at the bottom of a library keep their places
why: A new line gives a position from either end, for a hidden card as for a named one.
requirements: [keyframe-matches-state]
expect: valid
