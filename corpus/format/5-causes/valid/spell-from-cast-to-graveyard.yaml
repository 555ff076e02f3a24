title: A spell's lines carry causes only where they need them
why: The cast, target, priority, pass and resolve lines have no cause. The damage, life and move lines each have one.
requirements: [cause-form, cause-exists]
expect: valid
