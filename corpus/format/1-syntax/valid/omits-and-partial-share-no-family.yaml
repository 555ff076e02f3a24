title: Omits and Partial list different families
why: The order applies within each tag, and families may be skipped.
requirements: [waiver-tags]
expect: valid
