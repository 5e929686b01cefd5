"""The site. `contents.py` builds it, `static/` has its pages, and `browser/` is the Python that they run."""
