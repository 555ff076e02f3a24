title: A turn holds only its keyframe
why: The next turn line ends the entries, and the next keyframe is compared with them.
requirements: [keyframe-matches-state]
expect: valid
