title: Day breaks with a cause, after a night entry with none
why: As a keyframe entry, night takes no cause. As an event, day needs one.
requirements: [cause-form]
expect: valid
