"""Checks of an installed or hosted app. They are too slow for the suite, so name the file:

pytest tests/deployment/check_install.py     the command in CLUSTERLAB_ENV, which .ci/run makes
pytest tests/deployment/check_failures.py    what a visitor sees when that command has a fault
pytest tests/deployment/check_classroom.py   --classroom in a network namespace; needs root and ip
pytest tests/deployment/check_nginx.py       deploy/nginx.conf, with processes killed; needs nginx
"""
