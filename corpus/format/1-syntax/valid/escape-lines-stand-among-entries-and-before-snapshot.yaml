title: Escape lines stand among entries and before a snapshot
why: They are ignored wherever they stand in the body, so they end no keyframe and no snapshot.
requirements: [file-layout, keyframe-matches-state, snapshot-matches-stack]
expect: valid
