title: A keyframe follows tokens that come and go
why: A token takes its controller, types, pt and tapped from its new line, and cease ends it.
requirements: [keyframe-matches-state]
expect: valid
