title: A loss is caused by the clock
why: The source's clock is a cause that names no object, player or rule.
requirements: [cause-form]
expect: valid
