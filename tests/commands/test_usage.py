"""Help and usage errors, in English and in Korean."""

import re
import shlex
from importlib import import_module
from importlib.metadata import version

import pytest
from command_line import invoke
from commands.processes import run
from rich.cells import cell_len
from ruleplay.commands.application import COMMANDS
from ruleplay.commands.usage import Command
from ruleplay.messages import say

PAGES = [(), *((name,) for name in COMMANDS)]
# What must be typed: a command line, an option, a quotation, a file or a seat.
TYPED = re.compile(r"ruleplay( [!-~]+)*|--[a-z-]+( [a-z_/]+)?|`[^`]*`|'[^']*'|\S*\.(yaml|html|csv|json|md)|p\d")
NAMES = {
    "IP",
    "QR",
    "URL",
    *COMMANDS,
    "random",
    "advised",
    "search",
    "all",
    "none",
    "en",
    "ko",
    "bang",
    "leduc",
    "English",
}
NAMES |= {"YAML", "JSON", "CSV", "ASCII", "CPU", "ID", "Dask"}
# Each line, with its complaint in English and in Korean.
MISTAKES = [
    ("plya", "No such command 'plya'. Did you mean 'play', 'replay'?", "혹시 'play', 'replay' 아닌가요?"),
    ("books", "No such command 'books'.", "'books' 명령은 없습니다."),
    ("--bogus", "No such option: --bogus", "--bogus 옵션은 없습니다"),
    ("play bang --se 1", "No such option: --se (Possible options: --save, --seed, --set)", "비슷한 옵션: --save"),
    ("play", "Missing argument 'BOOK'.", "'룰북'이 빠졌습니다."),
    ("validate", "Missing argument 'BOOK...'.", "'룰북...'이 빠졌습니다."),
    ("new a.yaml --with high_noon", "add --from", "--from도 함께"),
    ("play bang --plain=1", "Option '--plain' does not take a value.", "값을 붙일 수 없습니다."),
    ("play bang --seed x", "'--seed': Input should be a valid integer", "'--seed' 값이 잘못되었습니다: 정수를 쓰세요"),
    ("play bang --pace x", "'--pace': Input should be a valid number", "숫자를 쓰세요"),
    ("play bang --humans -1", "greater than or equal to 0", "0 이상이어야 합니다"),
    ("play bang --pace 61", "less than or equal to 60", "60 이하여야 합니다"),
    ("play bang --pace nan", "less than or equal to 60", "60 이하여야 합니다"),
    ("play bang 1 2", "Got unexpected extra argument(s) (1 2)", "더 붙어 있습니다 (1 2)"),
    ("play bang --players 3", "; for 3, add --with bang/dodge_city", "3명이 하려면 --with bang/dodge_city"),
    ("play leduc --humans 3", "--humans: there are only 2 seats", "자리가 2개뿐입니다"),
    ("play leduc --humans 2 --bot p1=random", "not a bot's seat; those are: none", "`p1`은 봇의 자리가 아닙니다"),
    ("play leduc --bot clever", "there is no bot `clever`", "`clever`"),
    ("show bang seting", "for PATH: the rulebook has no `seting`; did you", "경로 값이 잘못되었습니다"),
    ("new a.txt --from bang", "for FILE: its name must end in .yaml", "`a.yaml`처럼"),
    ("test leduc --games 1 --example x", "Invalid value: give only one", "하나만 쓰세요"),
    ("simulate leduc --out no/a.csv", "--out: there is no folder `no`", "`no` 폴더가 없습니다"),
    ("compare leduc", "name a second rulebook", "두 번째 룰북을"),
]


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("COLUMNS", "80")


def english_in(text):
    return set(re.findall("[A-Za-z]{2,}", TYPED.sub("", text))) - NAMES


def complaint(*words):
    result = invoke(*words)
    assert (result.exit_code, result.stdout) == (2, "")
    return result.stderr


def test_help_gives_arguments_options_and_defaults():
    assert invoke("resume", "--help").stdout == (
        "Usage: ruleplay resume [OPTIONS] [FILE]\n\n"
        "  Go on with a saved game.\n\n"
        "  Example: ruleplay resume\n\n"
        "Arguments:\n"
        "  FILE  By default, the latest unfinished.\n\n"
        "Options:\n"
        "  --plain         Line mode, as in a pipe, in place of the full screen.\n"
        "  --ascii         Draw with ASCII signs only.\n"
        "  --pace SECONDS  How long a bot's move stays on screen.  [0<=x<=60]\n"
        "  --address IP    Listen on this address of this computer. By default, its\n"
        "                  address on the home network.\n"
        "  --port N        Listen on this port; 0 takes any that is free.  [0<=x<=65535]\n"
        "  --url URL       The address under which a tunnel passes guests on to this\n"
        "                  table.\n"
        "  --lang en|ko    The language; by default, the system's.\n"
        "  --help          Show this message and exit.\n"
    )
    assert "[default: 0.8;" in invoke("play", "--help").stdout


@pytest.mark.parametrize("words", PAGES, ids=str)
def test_help_is_all_korean_and_fits_eighty_columns(words):
    page = invoke(*words, "--help", "--lang", "ko").stdout
    assert page.startswith("사용법: ") and english_in(page) == set()
    assert max(map(cell_len, page.splitlines())) <= 80
    rows = re.findall(r"(?m)^  --.*?  +|^ {6,}", page.partition("옵션:")[2].partition("\n\n")[0])
    assert len(set(map(cell_len, rows))) == 1, "the descriptions start in one column"
    assert len(english_in(invoke(*words, "--help").stdout)) > 10


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_list_of_commands_cuts_no_line_short(language):
    assert "..." not in invoke("--help", "--lang", language).stdout.partition("\n")[2]


def test_version():
    assert invoke("--version").stdout == f"ruleplay {version('ruleplay')}\n"


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("name", COMMANDS)
def test_an_example_is_a_valid_line_that_needs_no_rulebook_of_ones_own(name, language):
    command, *words = shlex.split(say(language, f"cli.{name}.example").partition("ruleplay ")[2])
    module = import_module(f"ruleplay.commands.{name}")
    assert command == name and Command(name, module.run).make_context(name, words).params
    assert name == "new" or not any(word.endswith(".yaml") for word in words)


@pytest.mark.parametrize(("line", "english", "korean"), MISTAKES, ids=[line for line, _, _ in MISTAKES])
def test_a_mistake_is_explained_wherever_the_language_is_named(line, english, korean):
    words = shlex.split(line)
    assert english in complaint(*words)
    said = complaint(*words, "--lang", "ko")
    assert korean in said and english_in(said) == set()
    assert said == complaint("--lang=ko", *words) == complaint(words[0], "--lang", "KO", *words[1:])


def test_a_mistake_comes_under_the_commands_usage():
    assert complaint("diff", "bang") == (
        "Usage: ruleplay diff [OPTIONS] BOOK BOOK\n"
        "Try 'ruleplay diff --help' for help.\n\n"
        "Error: Missing argument 'BOOK'.\n"
    )


def test_an_option_at_the_end_may_lack_its_value():
    assert complaint("list", "--lang") == "Error: Option '--lang' requires an argument.\n"
    assert complaint("play", "bang", "--lang", "ko", "--seed") == "오류: '--seed' 옵션 뒤에 값이 빠졌습니다.\n"


@pytest.mark.parametrize("words", [("--lang", "fr", "list"), ("list", "--lang", "fr"), ("list", "--lang=")])
def test_an_unknown_language_is_refused(words):
    assert complaint(*words).endswith("Error: Invalid value for --lang: use en or ko\n")


def test_the_last_language_wins_and_none_is_read_after_two_dashes():
    assert "Start one" in invoke("--lang", "ko", "list", "--lang", "en").stdout
    assert "Got unexpected" in complaint("list", "--", "--lang", "ko")


@pytest.mark.parametrize(
    ("variables", "windows", "heading"),
    [
        ({"LANG": "ko_KR.UTF-8"}, None, "사용법"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "ko"}, None, "사용법"),
        ({"LANG": "ko_KR.UTF-8", "LC_ALL": "C"}, None, "Usage"),
        ({"LANG": "kok_IN"}, None, "Usage"),
        ({"LANG": "fr_FR.UTF-8"}, None, "Usage"),
        ({}, "Korean_Korea", "사용법"),
        ({}, "English_United States", "Usage"),
        ({}, None, "Usage"),
    ],
)
def test_the_locale_chooses_unless_a_language_is_named(monkeypatch, variables, windows, heading):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    monkeypatch.setattr("locale.getlocale", lambda: (windows, None))
    assert invoke().stdout.startswith(heading) and complaint("play").startswith(heading)
    assert invoke("--lang", "en").stdout.startswith("Usage")


@pytest.mark.parametrize(("words", "loaded"), [(["--help"], []), (["list"], ["list"]), (["diff", "--help"], ["diff"])])
def test_only_the_chosen_command_is_imported(tmp_path, words, loaded):
    preamble = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    modules = run(tmp_path, *words, preamble=preamble).stderr.split()
    assert [name for name in COMMANDS if f"ruleplay.commands.{name}" in modules] == loaded


def test_ctrl_c_in_a_command_ends_it_quietly(monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr("ruleplay.commands.list.heads", interrupt)
    result = invoke("list")
    assert (result.exit_code, result.output) == (130, "")
