title: A copy on the battlefield states its own types and pt
why: The new copy line repeats them, though the original's are known.
requirements: [battlefield-types]
expect: valid
