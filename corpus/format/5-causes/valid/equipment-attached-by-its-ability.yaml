title: An equip ability causes the attachment and the new power
why: The attach and pt lines each carry a cause of their own.
requirements: [cause-form, ids-are-live, object-names, old-values-match]
expect: valid
