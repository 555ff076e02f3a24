title: A snapshot after a gap names a chosen object
why: An object in a stack entry's choices is a known ID with its name, as a target is.
requirements: [ids-are-live, object-names]
expect: valid
