title: Library among other families excuses a draw
why: The family counts wherever it stands in either tag.
requirements: [draws-take-top-card]
expect: valid
