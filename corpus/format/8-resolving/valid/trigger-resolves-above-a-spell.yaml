title: A trigger resolves and ceases before the spell under it resolves
why: An ability created in the stack goes on top, and its cease line takes it off.
requirements: [resolves-from-top]
expect: valid
