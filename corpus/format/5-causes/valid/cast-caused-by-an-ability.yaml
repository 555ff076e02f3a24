title: A cast is caused by the ability that allows it
why: A cast line may have a cause when that cause is an ID.
requirements: [cause-form, cause-exists, ids-are-live, moves-from-current-zone]
expect: valid
