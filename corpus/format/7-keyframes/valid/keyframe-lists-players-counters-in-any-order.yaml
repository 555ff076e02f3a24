title: A keyframe lists a player's counters in any order
why: Neither the alphabet nor the order of arrival binds the list.
requirements: [keyframe-matches-state]
expect: valid
