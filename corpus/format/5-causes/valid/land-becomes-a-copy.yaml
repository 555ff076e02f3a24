title: An ability causes a land to become a copy
why: The copied object is not the cause, so the line names both.
requirements: [cause-form, ids-are-live, object-names]
expect: valid
