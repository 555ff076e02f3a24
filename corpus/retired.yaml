# Case ids that are no longer in use, so that known-failure lists which name them keep working.
# See docs/editing.md.
