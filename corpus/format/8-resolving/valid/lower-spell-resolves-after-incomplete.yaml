title: A spell resolves from under another after an incomplete line
why: The upper spell may have left the stack in the gap.
requirements: [resolves-from-top]
expect: valid
