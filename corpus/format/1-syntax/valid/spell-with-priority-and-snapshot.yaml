title: A spell is cast, shown in a snapshot and resolved
why: A stack entry sits at the deepest level, and the next line may return two levels at once.
requirements: [nesting, statement-syntax, known-players]
expect: valid
