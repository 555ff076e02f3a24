title: A copy starts with the original's choices
why: The copy goes on top with the same X and target, and its own controller.
requirements: [snapshot-matches-stack]
expect: valid
