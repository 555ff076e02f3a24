"""Runs the .mtgr conformance corpus against an implementation."""
