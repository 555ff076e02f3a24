title: A token is caused by the spell that makes it
why: A new token needs a cause, though a new card takes none.
requirements: [cause-form, new-ids-in-sequence, battlefield-types]
expect: valid
