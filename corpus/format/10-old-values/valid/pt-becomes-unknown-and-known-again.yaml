title: A pt becomes unknown, and the next line starts from a question mark
why: Once the current pt is unknown, the old value says so.
requirements: [old-values-match]
expect: valid
