import pytest

from tests.classroom.people import restart_server


@pytest.fixture(autouse=True)
def no_rooms():
    restart_server()
