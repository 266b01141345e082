import pytest

from tests.browser.kiosk.school import Teacher, enrol_class


@pytest.fixture
def server(own_server):
    """Kiosk mode changes a whole server, so no two tests share one."""
    enrol_class(own_server)
    return own_server


@pytest.fixture
def teacher(new_tablet):
    return Teacher(new_tablet()).sign_in()
