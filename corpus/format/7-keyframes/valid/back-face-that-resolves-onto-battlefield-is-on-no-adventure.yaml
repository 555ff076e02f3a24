title: A back face that resolves onto the battlefield is on no adventure
why: The second face leaves the stack by the resolve rule, but not for exile.
requirements: [keyframe-matches-state]
expect: valid
