title: A keyframe after a gap makes an ended ID live again
why: A keyframe may list an ID that had ended, and events can then use it.
requirements: [ids-are-live]
expect: valid
