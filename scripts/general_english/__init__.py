"""Makes General English from a folder of its sources. See docs/maintainers/training.md."""
