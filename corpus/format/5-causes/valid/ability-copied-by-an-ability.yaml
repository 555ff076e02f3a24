title: A copy of an ability is caused by the ability that copies it
why: A copied ability needs a cause, though a newly activated one takes none.
requirements: [cause-form, new-ids-in-sequence, ids-are-live]
expect: valid
