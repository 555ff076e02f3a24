"""The config. Every pytest run looks for its `file`; only a run of the suite reads its `settings`."""
