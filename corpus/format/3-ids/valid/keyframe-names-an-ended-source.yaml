title: A keyframe's effect entry names a source that has ended
why: An effect can outlast its source's ID, and a keyframe may still name that source.
requirements: [ids-are-live, object-names]
expect: valid
