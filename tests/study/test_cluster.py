import json
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

import pytest
import ruleplay
from ruleplay.study import cluster as clusters
from ruleplay.study.batches import Simulator
from ruleplay.study.exports import simulation_data
from ruleplay.study.plans import plan_for
from ruleplay.study.study_runner import Sample, Study
from study.studies import TOSS, data, run

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def cluster():
    quiet = {"dashboard_address": None, "scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"}}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=2, host="127.0.0.1", **quiet) as local:
        yield local


def test_a_cluster_compares_as_one_core_does(cluster):
    words = ("compare", "bang", "bang/high_noon")
    result = run(*words, "--games", 20, "--seed", 1, "--json", "--cluster", cluster.scheduler_address)
    assert json.loads(result.stdout) == data(*words, games=20)


def test_a_cluster_sweeps_as_one_core_does(cluster):
    words = ("sweep", TOSS, "settings.edge", 2, 3, "--aim", "low=50%", "--deal", "hat_a")
    result = run(*words, "--games", 40, "--seed", 1, "--json", "--cluster", cluster.scheduler_address)
    assert json.loads(result.stdout) == data(*words, games=40)


def test_losing_a_worker_changes_nothing_and_workers_need_no_files(cluster, tmp_path):
    file = shutil.copy(TOSS, tmp_path)
    alone, book = data("simulate", file, games=4000), ruleplay.load(file)
    shutil.rmtree(tmp_path)
    study = Study([Sample(Simulator(plan_for(book.document, ("advised",) * 4, 1), book))], 4000)
    victim, killed_at = cluster.workers[0].process.process, []

    def kill_one(batch):
        if study.played > 500 and not killed_at:
            killed_at.append(study.played)
            cluster.sync(victim.kill)

    study.run(clusters.on_cluster(cluster.scheduler_address), kill_one)
    assert killed_at[0] < 4000 and not victim.is_alive()
    assert simulation_data(study) | {"leaks": []} == alone


@contextmanager
def dask_process(preamble, *words):
    """On another installation, which the preamble makes of this one."""
    code = f"import sys; {preamble}; from distributed.cli.dask_{words[0]} import main; main()"
    quiet = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
    command = [sys.executable, "-P", "-c", code, *map(str, words[1:]), *quiet]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.kill()


WITHOUT_RULEPLAY = "sys.modules['ruleplay'] = None"


def with_other_code(folder):
    copy = shutil.copytree(Path(ruleplay.__file__).parent, folder / "ruleplay")
    with (copy / "study" / "plans.py").open("a") as file:
        file.write("Plan.game_seed = lambda plan, number, redeals=0: number\n")
    return f"sys.path.insert(0, {str(folder)!r})"


@pytest.mark.parametrize("has_ruleplay", [True, False])
def test_a_worker_that_joins_late_with_other_code_is_refused_and_changes_no_game(cluster, tmp_path, has_ruleplay):
    book, address = ruleplay.load(TOSS), cluster.scheduler_address
    games = 100_000_000  # The refusal must come long before the end.
    study = Study([Sample(Simulator(plan_for(book.document, ("advised",) * 4, 1), book))], games)
    preamble = with_other_code(tmp_path) if has_ruleplay else WITHOUT_RULEPLAY
    with ExitStack() as late, distributed.Client(address, set_as_default=False) as client:

        @cache
        def join_once():
            late.enter_context(dask_process(preamble, "worker", address, "--no-nanny", "--nthreads", 4))
            client.wait_for_workers(len(cluster.workers) + 1, timeout=60)

        study.run(clusters.on_cluster(address), lambda batch: join_once())
    assert "joined the cluster; install" in str(study.failure)
    assert simulation_data(study)["figures"] == data("simulate", TOSS, games=study.played)["figures"]


def test_a_scheduler_without_ruleplay_is_named():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with dask_process(WITHOUT_RULEPLAY, "scheduler", "--port", port):
        result = run("simulate", TOSS, "--cluster", f"tcp://127.0.0.1:{port}")
    assert result.exit_code == 2 and f"127.0.0.1:{port} lacks ruleplay" in result.stderr


@pytest.mark.parametrize(("language", "message"), [("en", "no Dask scheduler answers"), ("ko", "스케줄러가 없습니다")])
def test_a_scheduler_that_does_not_answer_is_reported(monkeypatch, language, message):
    monkeypatch.setattr(clusters, "TIMEOUT", 1)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        result = run("simulate", TOSS, "--cluster", f"tcp://127.0.0.1:{ours.getsockname()[1]}", "--lang", language)
    assert result.exit_code == 2 and message in result.stderr
