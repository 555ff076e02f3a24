title: A spell fizzles from under another after an incomplete line
why: The upper spell may have resolved in the gap and removed the target.
requirements: [resolves-from-top]
expect: valid
