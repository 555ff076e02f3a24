title: Night falls with a cause, after a day entry with none
why: As a keyframe entry, day takes no cause. As an event, night needs one.
requirements: [cause-form]
expect: valid
