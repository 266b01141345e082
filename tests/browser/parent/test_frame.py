"""The frame's language, which rests on NiceGUI's internals: it is kept with the route there."""

import re


def test_each_visit_to_one_route_has_its_own_language(parent):
    for ours, quasars in (("ja", "ja"), ("en", "en-US"), ("ja", "ja")):
        page = parent.get(f"/parent/kiosk?lang={ours}").text()
        assert re.findall(r'<html lang="([\w-]+)"', page) == [quasars]
        assert f"/static/lang/{quasars}.umd" in page
