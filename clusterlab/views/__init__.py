"""The live views: Python builds a scene, and the modules in `web/` draw it."""
