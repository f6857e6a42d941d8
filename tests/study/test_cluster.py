import json
import shutil
import socket

import pytest
import ruleplay
from ruleplay.study import workers
from ruleplay.study.exports import simulation_data
from ruleplay.study.plans import plan_for
from ruleplay.study.playing import Venue
from ruleplay.study.running import Sample, Study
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


def test_losing_a_worker_changes_nothing_and_workers_need_no_files(cluster, tmp_path):
    file = shutil.copy(TOSS, tmp_path)
    alone, book = data("simulate", file, games=4000), ruleplay.load(file)
    shutil.rmtree(tmp_path)
    study = Study([Sample(Venue(plan_for(book.document, ("advised",) * 4, 1), book))], 4000)
    victim, killed_at = cluster.workers[0].process.process, []

    def kill_one(batch):
        if study.played > 500 and not killed_at:
            killed_at.append(study.played)
            cluster.sync(victim.kill)

    study.run(workers.on_cluster(cluster.scheduler_address), kill_one)
    assert killed_at[0] < 4000 and not victim.is_alive()
    assert simulation_data(study) == alone


def test_a_scheduler_that_does_not_answer_is_reported(monkeypatch):
    monkeypatch.setattr(workers, "CLUSTER_PATIENCE", 1)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        result = run("simulate", TOSS, "--cluster", f"tcp://127.0.0.1:{ours.getsockname()[1]}")
    assert result.exit_code == 2 and "no Dask scheduler answers" in result.stderr
