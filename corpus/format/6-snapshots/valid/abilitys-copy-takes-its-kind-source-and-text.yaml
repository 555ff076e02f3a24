title: An ability's copy takes its kind, source and text
why: The copy's line names only the original, which supplies every other field and the target.
requirements: [snapshot-matches-stack]
expect: valid
