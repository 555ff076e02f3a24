title: A move within a library leaves and then enters
why: The size is unchanged, the second card rises to the top, and the bottom card goes one further.
requirements: [keyframe-matches-state]
expect: valid
