"""From chosen cases to their outcomes, for the plugin, `smoke` and other runners. Nothing here knows pytest."""
