title: A choice made for a copy joins its inherited targets and not the original's list
why: Only a target line drops what was inherited, and the two lists are separate.
requirements: [snapshot-matches-stack]
expect: valid
