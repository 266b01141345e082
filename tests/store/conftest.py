import pytest

from kidsgames.store.database import borrow


@pytest.fixture
def db(tmp_path):
    with borrow(tmp_path / "data") as connection:
        yield connection
