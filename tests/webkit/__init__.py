"""The main gestures in WebKit, which is Safari's engine. They are no part of the suite.

They need Debian's webkit2gtk-driver, xvfb and xauth:

xvfb-run -a -s "-screen 0 1600x1000x24" pytest tests/webkit/check_gestures.py
"""
