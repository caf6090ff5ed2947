"""Answers as self-contained HTML pages. A page has a module here, and a template, styles and a script of its name."""
