title: A spell causes Equipment to become unattached
why: An unattach line names no other object, but still has a cause.
requirements: [cause-form, ids-are-live]
expect: valid
