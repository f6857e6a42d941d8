"""`list`, `show`, `new`, `diff` and `validate`, as an author uses them."""

import json
import re
import shlex
from pathlib import Path

import pytest
import ruleplay
from command_line import invoke
from ruleplay.source import shipped

GAMES = [name for name in shipped() if "/" not in name]
TRAP = "add:\n  cards.trap:\n    like: brown_card\n    copies: 20\n    during:\n      play: heal(none, 1)\n"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(command, status=0):
    result = invoke(*shlex.split(command))
    assert result.exit_code == status, result.output
    return result.output


def variant(text, name="mine.yaml", base="bang"):
    Path(name).write_text(f"extends: {base}\n{text}", encoding="utf-8")


def test_list_names_everything_shipped_in_the_chosen_language():
    assert [line.split()[0] for line in run("list").partition("\n\n")[0].splitlines()] == shipped()
    assert "뱅! (4, 5, 6, 7명)" in run("list --lang ko")


@pytest.mark.parametrize("name", shipped())
def test_shipped_rulebooks_give_no_finding(name):
    assert run(f"validate {name}").startswith(f"{name} is valid. Played")


def test_removing_cards_leaves_no_warning_in_shipped_text():
    variant("remove: [cards.duel, cards.indians, cards.cat_balou, cards.panic, cards.dynamite]")
    assert run("validate mine.yaml").startswith("mine.yaml is valid. Played")


def test_removing_a_whole_section_leaves_no_advice_behind():
    variant("remove: [characters]")
    said = run("validate mine.yaml", 1)
    assert said.startswith("mine.yaml:2:10: error: after removing `characters`, the invariant `everyone_has_a_char")
    assert "advice.yaml" not in said


def test_show_pairs_paths_with_the_names_that_players_know():
    assert re.search(r"^cards\.beer +# 맥주, copies: 6", run("show bang --lang ko"), re.MULTILINE)
    assert re.search(r"^rules\.draw +# takes player, amount", run("show bang"), re.MULTILINE)
    assert run("show bang settings.bounty --set settings.bounty=5") == "  settings.bounty: 5\n"


def test_a_card_that_show_prints_can_be_pasted_as_a_new_one():
    variant("add:\n" + run("show bang cards.panic").replace("cards.panic", "cards.robbery"))
    assert run("validate mine.yaml").startswith("mine.yaml is valid. Played")


@pytest.mark.parametrize("path", ["settings", "rules.damage", "cards.dynamite"])
def test_what_show_prints_changes_nothing_when_pasted(path):
    variant("change:\n" + run(f"show bang {path}"))
    assert run("diff bang mine.yaml") == "The two have the same rules.\n"


def test_show_offers_the_nearest_path():
    assert "did you mean `settings.bounty`?" in run("show bang bounty", 2)


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("맥주", "cards.beer"),
        ("beer", "cards.beer"),
        ("윌리 더 키드", "characters.willy_the_kid"),
        ("빗나감", "cards.missed"),
    ],
)
def test_show_finds_a_part_by_its_name_for_people(name, path):
    assert f"\n  {path}:\n" in run(f"show 뱅 {name}")


def test_a_rulebooks_text_cannot_steer_the_terminal():
    variant('change:\n  cards.beer.name: "\\e[2J"')
    assert "\x1b" not in run("show mine.yaml") + run("diff bang mine.yaml")


@pytest.mark.parametrize("game", GAMES)
def test_the_starter_is_valid_as_it_stands_and_with_its_samples_switched_on(game):
    run(f"new mine.yaml --from {game} --lang ko")
    assert run(f"diff {game} mine.yaml") == "The two have the same rules.\n"
    file = Path("mine.yaml")
    file.write_text(re.sub(r"(?m)^#(?=\w|  )", "", file.read_text(encoding="utf-8")), encoding="utf-8")
    assert run("validate mine.yaml").startswith("mine.yaml is valid. Played")
    assert "Added:" in run(f"diff {game} mine.yaml")


def test_the_starter_holds_no_path_of_this_machine(tmp_path):
    run("new base.yaml")
    for name, base in (("mine.yaml", "bang"), ("ours.yaml", tmp_path / "base.yaml")):
        run(shlex.join(["new", str(tmp_path / name), "--from", str(base)]))
        assert "/" not in Path(name).read_text(encoding="utf-8")


@pytest.mark.parametrize(("language", "card"), [("en", "Nugget"), ("ko", "금덩이")])
def test_new_without_a_base_writes_a_whole_game(language, card, tmp_path):
    run(f"new {shlex.quote(str(tmp_path / 'mine.yaml'))} --lang {language}")
    text = Path("mine.yaml").read_text(encoding="utf-8")
    assert "ruleplay play mine.yaml" in text and "/" not in text.replace("이/가", "")
    assert run("validate mine.yaml").startswith("mine.yaml is valid. Played")
    assert "warning" not in run("test mine.yaml --games 50")
    assert card in run(f"play mine.yaml --humans 0 --plain --seed 1 --lang {language}")


def test_the_whole_game_is_fair_and_has_advice_and_a_manual():
    run("new mine.yaml")
    wins = json.loads(run("simulate mine.yaml --games 300 --seed 1 --jobs 1 --json"))["wins"]
    assert all(120 < each < 165 for each in wins.values())
    assert all(action.is_rated for action in ruleplay.load("mine.yaml").model.actions)
    assert "Deal 3 cards each." in run("manual mine.yaml").partition("## How to play")[2]


@pytest.mark.parametrize(("language", "name"), [("en", "My card"), ("ko", "나만의 카드")])
def test_the_starters_sample_is_named_in_its_language(language, name):
    run(f"new mine.yaml --from bang --lang {language}")
    assert f"name: {name}\n" in Path("mine.yaml").read_text(encoding="utf-8")


def test_the_whole_game_has_the_same_rules_in_each_language():
    for language in ("en", "ko"):
        run(f"new {language}.yaml --lang {language}")
    english, korean = (ruleplay.load(f"{language}.yaml").start(3, seed=1) for language in ("en", "ko"))
    while english.decision:
        assert list(map(str, english.decision.options)) == list(map(str, korean.decision.options))
        korean.choose(move := str(english.decision.options[0]))
        english.choose(move)
    assert english.outcome.scores == korean.outcome.scores


def test_new_builds_on_ones_own_folder_that_has_a_newly_shipped_name(monkeypatch):
    monkeypatch.setattr("ruleplay.source.files.first_release", lambda: {"paths": {}})
    run("new leduc/rulebook.yaml")
    run("new more/next.yaml --from leduc")
    assert "nugget" in ruleplay.load("more/next.yaml").model.entries


def test_new_never_overwrites():
    Path("mine.yaml").write_text("precious")
    assert "already exists" in run("new mine.yaml --from bang", 2)
    assert Path("mine.yaml").read_text() == "precious"


def test_new_writes_nothing_for_a_mistyped_command():
    assert "did you mean `bang`?" in run("new mine.yaml --from bnag", 2)
    assert "must end in .yaml" in run("new mine.txt --from bang", 2)
    assert not list(Path().iterdir())


def test_new_builds_on_ones_own_file_from_another_folder():
    variant("change:\n  settings.bounty: 5\n", "내 규칙, 둘.yaml")
    run("new more/next.yaml --from '내 규칙, 둘.yaml' --with tough_sheriff --set settings.cards_per_turn=3")
    game = ruleplay.load("more/next.yaml").start()
    assert game.evaluate("[settings.bounty, settings.sheriff_bonus, settings.cards_per_turn]") == [5, 2, 3]


def test_new_takes_games_and_variants_by_their_names_for_people():
    run("new mine.yaml --from 뱅 --with 'Dodge City'")
    assert run("diff bang/dodge_city mine.yaml") == "The two have the same rules.\n"


def test_new_keeps_a_set_option_that_replaces_one_item_of_a_list():
    run("new mine.yaml --from bang --set cards.bang.copies.AS=KS")
    assert "change:\n  cards.bang.copies.AS: KS\n" in Path("mine.yaml").read_text(encoding="utf-8")
    assert run("validate mine.yaml").startswith("mine.yaml is valid. Played")


@pytest.mark.parametrize("command", ["show bnag", "validate bnag", "show bang --with bnag"])
def test_a_book_that_does_not_exist_is_given_no_line_and_column(command):
    assert run(command, 2).startswith("error: there is no rulebook or variant called `bnag`\n  fix: did you mean")


def test_play_refuses_two_bots_for_one_seat():
    assert "p2 is given two bots" in run("play tic_tac_toe --bot p2=random --bot p2=advised", 2)


def test_diff_speaks_in_the_rulebooks_terms():
    variant(
        "remove: [cards.dynamite, cards.beer.copies.6H]\n"
        "change:\n  characters.el_gringo.life: 4\n  cards.scope.range: 2\n"
        "  rules.reshuffle.do: move(discard_pile, deck)\n"
        "add:\n  cards.indians.copies: [7D, 8D]\n"
    )
    added, removed, changed = run("diff bang mine.yaml").split("\n\n")
    assert added == "Added:\n  cards.indians.copies: [7D, 8D]  # Indians!"
    assert removed.startswith("Removed:\n  cards.beer.copies: [6H]  # Beer\n  cards.dynamite  # Dynamite\n")
    assert "  characters.el_gringo.life: 3 -> 4  # El Gringo\n" in changed
    assert "  cards.scope.range: 0 -> 2  # Scope\n" in changed
    assert "      move(discard_pile, deck)\n    - shuffle(deck)\n" in changed


def test_validate_reports_on_every_book_and_gives_the_worst_status():
    variant("change:\n  settings.bounty: many\n")
    report = json.loads(run("validate mine.yaml tic_tac_toe --json", 1))
    assert not report["valid"]
    assert [(each["book"], each["valid"]) for each in report["books"]] == [("mine.yaml", False), ("tic_tac_toe", True)]
    assert [(each["file"], each["line"], each["column"]) for each in report["findings"]] == [("mine.yaml", 3, 20)]
    assert "tic_tac_toe is valid" in run("validate nowhere.yaml tic_tac_toe", 2)


def test_a_set_option_is_blamed_like_a_line_of_a_file():
    said = run("validate bang --set settings.bounty=4 --set setup.roles.5.outlaw=1", 1)
    assert said.startswith("--set:1:1: error: after changing `setup.roles.5.outlaw`")


@pytest.mark.parametrize("slip", ["settings.bounty:4", "settings.bonty: 4", "cards.beer.during.play: haeal(p1, 1)"])
def test_a_files_own_slip_is_not_blamed_on_a_later_change(slip):
    variant(f"change:\n  {slip}\n")
    report = json.loads(run("validate mine.yaml --set settings.cards_per_turn=3 --json", 1))
    assert [(each["file"], each["line"]) for each in report["findings"]] == [("mine.yaml", 3)]


@pytest.mark.parametrize(
    "broken",
    ["change:\n  settings.turn_limit: yes\n", "change:\n  board.files: 3\n"],
    ids=["type", "setup"],
)
def test_every_command_shows_the_same_finding(broken):
    variant(broken, base="lionheart")
    finding = run("validate mine.yaml", 1).partition("\n\n")[0]
    assert finding.startswith("mine.yaml:3:3: error:")
    for command in (
        "show",
        "diff leduc",
        "new next.yaml --from",
        "play --plain",
        "simulate",
        "compare leduc",
        "manual",
    ):
        assert run(f"{command} mine.yaml", 1) == finding + "\n", command


def test_load_raises_what_validate_says():
    variant("remove: [cards.jail.rules]\nchange:\n  settings.cards_per_turn: yes\n")
    with pytest.raises(ruleplay.RulebookError) as raised:
        ruleplay.load("mine.yaml")
    assert [str(each.place) for each in raised.value.findings] == ["mine.yaml:2:10", "mine.yaml:4:3"]
    assert run("validate mine.yaml", 1) == f"{raised.value}\n\nmine.yaml has 2 errors.\n"


@pytest.mark.parametrize("command", ["validate mine.yaml", "play mine.yaml --plain --humans 0 --bot random --seed 1"])
def test_a_fault_in_play_comes_with_its_chain_and_a_command_that_shows_it_again(command):
    variant(TRAP)
    said = run(command, 1)
    (finding,) = re.findall(r"mine\.yaml:7:13: error: .* is `none` here", said)
    assert "reached from rules.play_phase" in said
    assert finding in run(re.search(r"ruleplay (test .*)", said)[1], 1)


def test_other_commands_warn_of_variants_that_overlap():
    variant("change:\n  settings.sheriff_bonus: 3\n")
    assert "both change `settings.sheriff_bonus`" in run("show mine.yaml settings --with tough_sheriff")


def test_an_emoji_in_a_name_is_shown_whole():
    variant("change:\n  cards.beer.name: Brewer 👨\u200d🔬")
    assert "Brewer 👨\u200d🔬" in run("diff bang mine.yaml")


def test_validate_speaks_korean_with_the_same_keys_and_codes():
    variant("change:\n  settings.bonty: 4\n")
    said = run("validate mine.yaml --lang ko", 1)
    assert said.startswith("mine.yaml:3:") and ": 오류: " in said
    assert said.endswith("mine.yaml에 오류 1개가 있습니다.\n")
    assert said.startswith(run("--lang ko show mine.yaml", 1))
    (english,), (korean,) = (
        json.loads(run(f"validate mine.yaml --json --lang {each}", 1))["findings"] for each in ("en", "ko")
    )
    assert {key for key in english | korean if english[key] != korean[key]} == {"message", "fix"}
    assert run("validate leduc --lang ko").startswith("leduc에 문제가 없습니다. 2명으로")


def test_new_show_and_diff_speak_korean():
    assert run("new mine.yaml --from bang --lang ko").startswith("mine.yaml 파일을 만들었습니다.")
    assert "# 이 파일 검사하기: ruleplay validate mine.yaml\n" in Path("mine.yaml").read_text("utf-8")
    assert run("diff bang mine.yaml --lang ko") == "두 룰북의 규칙이 같습니다.\n"
    assert run("diff bang bang/tough_sheriff --lang ko").count("바꾼 것:\n  settings.sheriff_bonus: 1 -> 2") == 1
    assert "# 나머지는 `templates.brown_card`에서 물려받습니다." in run("show bang cards.beer --lang ko")
