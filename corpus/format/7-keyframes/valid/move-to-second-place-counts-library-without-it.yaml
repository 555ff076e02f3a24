title: A move to second place counts the library without it
why: The top card of four goes under the next one; bottom 3 is then above it and bottom 2 below.
requirements: [keyframe-matches-state, library-depth]
expect: valid
