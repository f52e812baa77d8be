"""Widgets that several jobs share. They know no job."""
