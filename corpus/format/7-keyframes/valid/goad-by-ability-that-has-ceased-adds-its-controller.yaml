title: A goad by an ability that has ceased adds its controller
why: An ended ID is still a cause, and still has a controller.
requirements: [keyframe-matches-state]
expect: valid
