"""Who the server answers, and how it knows a browser again."""

from http.client import HTTPConnection
from http.cookies import SimpleCookie

from tests.browser.driving import Server

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def get(server, path="/?page=rules", **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    try:
        connection.request("GET", path, headers=headers)
        return connection.getresponse()
    finally:
        connection.close()


def cookie(server, path="/?page=rules", **headers):
    (found,) = SimpleCookie(get(server, path, **headers).headers["Set-Cookie"]).values()
    return found


def cookie_names(response):
    return [line.partition("=")[0] for line in response.headers.get_all("Set-Cookie")]


def test_a_private_dashboard_answers_only_under_its_own_computers_names(tmp_path):
    server = Server(tmp_path / "workspace")
    try:
        for host in f"localhost:{server.port}", "[::1]:5006", "127.0.0.1:8080", "LOCALHOST":
            assert get(server, "/alive", Host=host, Origin=f"http://{host}").status == 200
        other = f"games.example:{server.port}"
        for path in "/", "/alive", "/static/js/bokeh.min.js", "/autoload.js":
            assert get(server, path, Host=other).status == 403
        assert get(server, "/alive", Host="localhost.games.example").status == 403
        assert get(server, "/ws", Host=other, Origin=f"http://{other}", **UPGRADE).status == 403
        for origin in "http://games.example", "http://localhost:1", "null":
            assert get(server, "/ws", Origin=origin, **UPGRADE).status == 403
        assert cookie_names(get(server)) == ["gameviz_device"]
    finally:
        server.stop()


def test_the_server_sets_each_browsers_key_and_knows_its_owner_after_a_restart(tmp_path):
    first = Server(tmp_path / "workspace", "--visitors")
    try:
        owner = cookie(first, "/" + first.owner_url.removeprefix(first.url) + "&page=rules")
        visitor = cookie(first, "/?page=rules&owner=wrong", Host="school.example")
    finally:
        first.stop()
    assert (owner.key, visitor.key) == ("gameviz_owner", "gameviz_visitor")
    assert all(key["httponly"] and int(key["max-age"]) > 30_000_000 for key in (owner, visitor))

    second = Server(tmp_path / "workspace", "--visitors")
    try:
        assert second.owner_url.endswith(owner.value)
        for key in owner, visitor:
            assert cookie(second, Cookie=f"{key.key}={key.value}") == key
        assert cookie(second).value != visitor.value
    finally:
        second.stop()
