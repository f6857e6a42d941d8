"""Only those who were invited get anything from a table, and each only their own seat."""

import json
import re
import socket
import stat
import sys
from contextlib import ExitStack
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from ruleplay.web import protocol
from web.tables import PATIENCE, Table, moves_in, socket_for
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

SEED = 987654321
HOUSE = "extends: bang\nname: House\ntext: Three cards a turn.\nchange: {settings.cards_per_turn: %s}\n"


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    """A game is under way, and `players` are its four people."""
    folder = tmp_path_factory.mktemp("table")
    (folder / "house.yaml").write_text(HOUSE % 3)
    words = ("--players", 4, "--humans", 4, "--seed", SEED, "--pace", 0, "--save", "game.json")
    with Table(folder, "house.yaml", *words) as table:
        table.folder, table.players = folder, [table.guest(name) for name in ("Ann", "Ben", "Cy", "Di")]
        yield table


def asked(table):
    while not (found := [guest for guest in table.players if guest.catch_up().menu]):
        pass
    return found[0]


def get(link, path=None, **headers):
    parts = urlsplit(link)
    connection = HTTPConnection(parts.hostname, parts.port, timeout=PATIENCE)
    connection.request("GET", path or link.partition(parts.netloc)[2], headers=headers)
    response = connection.getresponse()
    return response.status, response.read().decode(), response.headers


def closing_code(websocket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            websocket.recv(PATIENCE)
    return closed.value.rcvd and closed.value.rcvd.code


def hands(guest):
    return [bool(player["zones"][2]["things"]) for player in guest.catch_up().game["scene"]["players"]]


def test_the_first_state_is_filtered_like_every_other(table):
    ann = table.players[0].catch_up()
    again = table.guest(credential=ann.credential)
    assert again.game | {"fresh": []} == ann.game | {"fresh": []}
    assert hands(again) == [True, False, False, False]


@pytest.mark.parametrize("is_host", [False, True])
def test_watchers_and_the_host_see_no_hand_no_role_and_no_seed(table, is_host):
    watcher = table.guest(f"Watcher {is_host}", table.host_link if is_host else None)
    assert (watcher.you["seat"], watcher.you["is_host"], hands(watcher)) == (0, is_host, [False] * 4)
    roles = [player["zones"][0]["things"][0]["name"] for player in watcher.game["scene"]["players"]]
    assert sorted(roles) == ["?", "?", "?", "Sheriff"]
    watcher.do("log", id=1).do("odds", id=2, path=[0]).do("read", id=3, path=[], text="bang")
    assert ["refusal" in json.loads(each) for each in watcher.traffic[-3:]] == [False, True, True]
    assert str(SEED) not in "".join(watcher.traffic)
    assert urlsplit(table.host_link).path not in "".join(watcher.traffic)


@pytest.mark.parametrize("path", ["/", "/rules", "/guess/", "/guess/rules", "/guess/invitation.svg", "//", "/%ff/"])
def test_reading_needs_the_invitation(table, path):
    status, body, _ = get(table.invitation, path)
    assert (status, "BANG" in body) == (404, False)
    with pytest.raises(InvalidStatus):
        socket_for(table.invitation.replace(urlsplit(table.invitation).path, "/guess/"))


@pytest.mark.parametrize("name", ["../server.py", "%2e%2e/server.py", "../../../game.json", "index.html/"])
def test_only_the_pages_own_files_are_served(table, name):
    assert get(table.invitation + name)[0] == 404


def test_the_rules_lead_with_the_variant_and_no_page_may_be_framed_or_refer(table):
    _, rules, _ = get(table.invitation + "rules?lang=en")
    assert rules.index("Three cards a turn.") < rules.index("Wells Fargo")
    headers = get(table.invitation)[2]
    assert "frame-ancestors 'none'" in headers["content-security-policy"]
    assert headers["referrer-policy"] == "no-referrer"


def test_a_name_does_not_take_a_seat(table):
    for name in ("Ann", " ann ", "Ａnn"):
        stranger = table.guest(name)
        assert (stranger.you["id"], stranger.game) == (None, None)
        assert "ask the host" in stranger.notices[0]
    with socket_for(table.invitation) as websocket:
        websocket.send(json.dumps({"type": "hello", "credential": "Ann", "language": "en"}))
        assert closing_code(websocket) == protocol.REVOKED


def test_a_credential_ends_with_leaving(table):
    leaver = table.guest("Leaver")
    other_tab = table.guest(credential=leaver.credential)
    leaver.send("leave")
    assert closing_code(other_tab.socket) == protocol.REVOKED
    with pytest.raises(ConnectionClosed):
        table.guest(credential=leaver.credential)


def test_a_rebound_name_is_refused_although_host_and_origin_agree(table):
    parts = urlsplit(table.invitation)
    rebound = f"rebound.test:{parts.port}"
    assert get(table.invitation, Host=rebound, Origin=f"http://{rebound}")[0] == 403
    for host, origin in ((rebound, rebound), (parts.netloc, rebound), (parts.netloc, "127.0.0.1:1")):
        with socket.create_connection((parts.hostname, parts.port)) as raw, pytest.raises(InvalidStatus):
            connect(f"ws://{host}{parts.path}socket", sock=raw, origin=f"http://{origin}")
    socket_for(table.invitation, origin=f"http://{parts.netloc}").close()


def test_a_doubled_stale_or_foreign_move_changes_nothing(table):
    mover = asked(table)
    state, step = mover.game["state"], moves_in(mover.menu["root"])[0]
    for other in (each for each in table.players if each is not mover):
        assert other.do("move", state=other.game["state"], path=step["path"]).notices.pop()
    for path in ([99], [-1], [0] * 50, []):
        assert mover.do("move", state=state, path=path).notices.pop()
    assert mover.game["state"] == state
    mover.move(step)
    asked(table)
    saved = (table.folder / "game.json").read_bytes()
    assert "moved on" in mover.do("move", state=state, path=step["path"]).notices.pop()
    assert (table.folder / "game.json").read_bytes() == saved


@pytest.mark.parametrize(
    "fields", [{"type": "rematch"}, {"type": "remove", "guest": 1}, {"type": "give", "seat": 1, "guest": None}]
)
def test_only_the_host_gives_orders(table, fields):
    guest = table.players[1]
    guest.socket.send(json.dumps(fields))
    assert guest.catch_up().notices.pop() == "Only the host can do that."


@pytest.mark.parametrize(
    ("message", "code"),
    [
        *((each, protocol.MALFORMED) for each in ("", "[]", "{", "[" * 4000, b"{}", '{"type": []}', '{"type": "x"}')),
        ('{"type": "move", "state": "", "path": [true]}', protocol.MALFORMED),
        ('{"type": "hello", "credential": null, "language": "en"}', protocol.MALFORMED),
        (" " * (protocol.MESSAGE_BYTES + 1), 1009),
    ],
    ids=lambda each: repr(each)[:20],
)
def test_what_is_no_request_ends_only_that_connection(table, message, code):
    guest = table.guest()
    guest.socket.send(message)
    assert closing_code(guest.socket) == code
    assert table.players[0].catch_up().room["phase"] == "playing"


def test_a_flood_is_cut_off(table):
    guest = table.guest()
    with pytest.raises(ConnectionClosed) as closed:
        for _ in range(100 * protocol.BURST):
            guest.catch_up()
    assert closed.value.rcvd.code == protocol.TOO_FAST


def test_connections_are_limited(table):
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket_for(table.invitation)) for _ in range(protocol.CONNECTIONS)]
        assert closing_code(sockets[-1]) == protocol.FULL
    assert table.players[0].catch_up().room["phase"] == "playing"


@pytest.mark.skipif(sys.platform == "win32", reason="has no such modes")
def test_the_list_of_guests_is_private_and_holds_no_credential(table):
    path = table.folder / "game.json.guests"
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert table.players[0].credential not in path.read_text()


def test_an_evening(tmp_path):
    (tmp_path / "house.yaml").write_text(HOUSE % 3)
    with Table(tmp_path, "house.yaml", "--bot", "advised", "--bot", "p2=random", "--pace", 60, "--seed", SEED) as table:
        host = table.guest("Host", table.host_link, plays=False)
        ann, ben = table.guest("Ann\x1b[2J"), table.guest("Ben", language="ko-KR")
        assert ben.words["language"] == "ko"
        host.do("start", players=4, bot=None)
        assert [each["held_by"] for each in host.room["seats"]] == ["person", "bot", "person", "bot"]
        assert "away" in host.do("give", seat=3, guest=host.you["id"]).notices.pop()

        hand = ben.catch_up().game["scene"]["players"][2]["zones"][2]
        ben.socket.close()
        host.until(lambda host: host.room["seats"][2]["held_by"] == "absent").do("give", seat=3, guest=None)
        assert host.room["seats"][2]["held_by"] == "stand-in"
        phone = table.guest("Ben's phone", language="ko")
        host.do("give", seat=3, guest=phone.you["id"])
        assert (phone.catch_up().you["name"], phone.game["scene"]["players"][2]["zones"][2]) == ("Ben", hand)
        assert "Ben's phone" in ann.catch_up().notices[-1]
        with pytest.raises(ConnectionClosed):
            table.guest(credential=ben.credential)

        (tmp_path / "house.yaml").write_text(HOUSE.replace("cards_per", "crds_per") % 4)
        assert "did you mean" in host.do("rematch").room["findings"]
        assert (ann.catch_up().room["findings"], ann.room["phase"]) == ("", "playing")
        (tmp_path / "house.yaml").write_text(HOUSE % 4)
        assert host.do("rematch").room["phase"] == "lobby"
        host.do("start", players=5, bot="random")
        assert "Draw 4 cards" in ann.catch_up().help["rules.turn"]["text"]
        assert (ann.you["seat"], phone.catch_up().you["seat"]) == (1, 3)
        printed = table.stop()
    assert not re.search(f"\x1b|{SEED}|Outlaw|Renegade", printed)


def test_a_crash_after_a_rematch_resumes_in_the_lobby_with_the_guests_of_then(tmp_path):
    with Table(tmp_path, "tic_tac_toe") as table:
        host, gone = table.guest("Host", table.host_link), table.guest("Gone")
        host.do("start", players=2, bot=None).do("rematch").do("remove", guest=gone.you["id"])
        new = table.guest("New")
    with Table(tmp_path, command="resume") as table:
        assert table.guest(credential=new.credential).room["phase"] == "lobby"
        with pytest.raises(ConnectionClosed):
            table.guest(credential=gone.credential)
